package host

import (
	"io"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"pig/netlog"
)

// journal lets both servers write lines to one log.
type journal struct {
	mu    sync.Mutex
	out   io.Writer
	lobby *netlog.Logbook
	// A flood of requests, or a full disk, must not become a flood of lines.
	refusals, faults *rate.Limiter
}

func newJournal(out io.Writer) *journal {
	if out == nil {
		out = io.Discard
	}
	seldom := func() *rate.Limiter { return rate.NewLimiter(rate.Every(5*time.Second), 3) }
	j := &journal{out: out, refusals: seldom(), faults: seldom()}
	j.lobby = netlog.NewLogbook(j)
	return j
}

func (j *journal) Write(line []byte) (int, error) {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.out.Write(line)
}

func (j *journal) line(who, what string) { j.lobby.Note(who, netlog.Printable(what)) }

func (j *journal) refusal(address, message string) {
	if j.refusals.Allow() {
		j.line(address, "refused by the lobby: "+message)
	}
}

func (j *journal) fault(err error) {
	if j.faults.Allow() {
		j.line("lobby", "fault: "+err.Error())
	}
}

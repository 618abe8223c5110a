package host

import (
	"fmt"
	"io"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"pig/internal/textfile"
	"pig/netlog"
)

// journal lets both servers write lines to one log.
type journal struct {
	mu    sync.Mutex
	out   io.Writer
	lobby *netlog.Logbook
	// A flood of requests, or a full disk, must not become a flood of lines.
	refusals, faults rateLimiter
}

func newJournal(out io.Writer) *journal {
	if out == nil {
		out = io.Discard
	}
	j := &journal{out: out}
	j.lobby = netlog.NewLogbook(j)
	return j
}

func (j *journal) Write(line []byte) (int, error) {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.out.Write(line)
}

func (j *journal) line(who, what string) { j.lobby.Note(who, textfile.Printable(what)) }

func (j *journal) refusal(address, message string) {
	if line, ok := j.refusals.pass("refused by the lobby: "+message, time.Now()); ok {
		j.line(address, line)
	}
}

func (j *journal) fault(err error) {
	if line, ok := j.faults.pass("fault: "+err.Error(), time.Now()); ok {
		j.line("lobby", line)
	}
}

// rateLimiter lets a few lines through, and then one every five seconds. A line that repeats
// the last waits out those seconds without using up the few, so it hides no other.
type rateLimiter struct {
	mu      sync.Mutex
	limiter *rate.Limiter
	last    string
	lastAt  time.Time
	leftOut int
}

const lineInterval = 5 * time.Second

func (t *rateLimiter) pass(line string, now time.Time) (string, bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.limiter == nil {
		t.limiter = rate.NewLimiter(rate.Every(lineInterval), 5)
	}
	if line == t.last && now.Sub(t.lastAt) < lineInterval || !t.limiter.AllowN(now, 1) {
		t.leftOut++
		return "", false
	}
	t.last, t.lastAt = line, now
	if t.leftOut > 0 {
		line += fmt.Sprintf(" (lines left out before this one: %d)", t.leftOut)
		t.leftOut = 0
	}
	return line, true
}

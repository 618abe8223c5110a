package host

import (
	"cmp"
	"fmt"
	"io"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"pig/internal/textfile"
	"pig/netlog"
)

// serverLog is the one log of the lobby and the Pig server.
type serverLog struct {
	*netlog.Logbook
	// A flood of requests, or a full disk, must not become a flood of lines.
	refusals, faults rateLimiter
}

func newServerLog(out io.Writer) *serverLog {
	return &serverLog{Logbook: netlog.NewLogbook(cmp.Or(out, io.Discard))}
}

func (l *serverLog) line(who, what string) { l.Note(who, textfile.Printable(what)) }

func (l *serverLog) refusal(address, message string) {
	if line, ok := l.refusals.pass("refused by the lobby: "+message, time.Now()); ok {
		l.line(address, line)
	}
}

func (l *serverLog) fault(err error) {
	if line, ok := l.faults.pass("fault: "+err.Error(), time.Now()); ok {
		l.line("lobby", line)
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

func (r *rateLimiter) pass(line string, now time.Time) (string, bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.limiter == nil {
		r.limiter = rate.NewLimiter(rate.Every(lineInterval), 5)
	}
	if line == r.last && now.Sub(r.lastAt) < lineInterval || !r.limiter.AllowN(now, 1) {
		r.leftOut++
		return "", false
	}
	r.last, r.lastAt = line, now
	if r.leftOut > 0 {
		line += fmt.Sprintf(" (lines left out before this one: %d)", r.leftOut)
		r.leftOut = 0
	}
	return line, true
}

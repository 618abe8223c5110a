package netlog

import (
	"fmt"
	"io"
	"sync"
	"time"
)

// Logbook writes a server's lines in the background. A pipe that nobody
// reads, or a terminal with its text selected, must not keep senders waiting.
type Logbook struct {
	out   io.Writer
	limit int // on the bytes that wait

	mu      sync.Mutex
	waiting []byte
	leftOut int
	written chan struct{} // closed when nothing more waits; nil while nothing is being written
}

// NewLogbook writes to out. Past 1 MiB of waiting lines, further ones are only counted.
func NewLogbook(out io.Writer) *Logbook { return &Logbook{out: out, limit: 1 << 20} }

// Note adds a line with the time, and returns at once. The caller makes the text Printable.
func (l *Logbook) Note(sender, reply string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(l.waiting) >= l.limit {
		l.leftOut++
		return
	}
	l.waiting = appendLogLine(l.waiting, sender+" "+reply)
	if l.written == nil {
		l.written = make(chan struct{})
		go l.write()
	}
}

func (l *Logbook) write() {
	for lines := l.take(); lines != nil; lines = l.take() {
		_, _ = l.out.Write(lines) // the games are stored whether or not their lines are seen
	}
}

// take gives the lines that wait, or nil to end the writing.
func (l *Logbook) take() (lines []byte) {
	l.mu.Lock()
	defer l.mu.Unlock()
	lines = l.waiting
	if l.leftOut > 0 {
		lines = appendLogLine(lines, fmt.Sprintf("lines left out while this output was not being read: %d", l.leftOut))
	}
	l.waiting, l.leftOut = nil, 0
	if lines == nil {
		close(l.written)
		l.written = nil
	}
	return lines
}

// Await returns once the lines so far are written, or after timeout.
func (l *Logbook) Await(timeout time.Duration) {
	l.mu.Lock()
	written := l.written
	l.mu.Unlock()
	if written != nil {
		select {
		case <-written:
		case <-time.After(timeout):
		}
	}
}

func appendLogLine(lines []byte, text string) []byte {
	return fmt.Appendf(lines, "%s %s\n", time.Now().Format(time.DateTime), text)
}

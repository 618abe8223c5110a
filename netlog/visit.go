package netlog

import (
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"sync"
	"sync/atomic"
	"time"
)

// Why the server, and not the sender, cut a record short.
var (
	errStopping = errors.New("the server is stopping")
	errCrowded  = errors.New("there are too many connections")
	errTooLong  = errors.New("the connection has been open too long")
)

// visit is one sender's connection. Reading it gives the sender's text, within
// the limits, and then io.EOF whether the sender closed, broke off or went quiet.
type visit struct {
	conn   *net.TCPConn
	sender string
	limits limits
	saving atomic.Bool

	allowance int   // bytes that may still be read
	ended     error // what Read gives from now on
	wentQuiet bool

	mu       sync.Mutex
	patience time.Duration
	leaveBy  time.Time
	hurried  bool
	cutShort error
}

func newVisit(conn *net.TCPConn, limits limits) *visit {
	// Until the reply is written, closing resets the connection. So a server that
	// dies before the file is safe is not taken for one that closed cleanly.
	_ = conn.SetLinger(0) // fails only if the connection is broken already
	sender := "unknown"
	if address, ok := conn.RemoteAddr().(*net.TCPAddr); ok {
		sender = address.AddrPort().Addr().Unmap().WithZone("").String()
	}
	return &visit{
		conn: conn, sender: sender, limits: limits,
		allowance: limits.recordBytes, patience: limits.idle, leaveBy: time.Now().Add(limits.visit),
	}
}

func (v *visit) Read(buffer []byte) (int, error) {
	if v.ended != nil {
		return 0, v.ended
	}
	v.awaitInput()
	// One byte more than is allowed tells a record over the limit from one just at it.
	n, err := v.conn.Read(buffer[:min(len(buffer), max(v.allowance, 1))])
	if v.allowance -= n; v.allowance < 0 {
		v.ended = fmt.Errorf("the record is larger than %d bytes; does the game never end?", v.limits.recordBytes)
		return 0, v.ended
	}
	if err != nil {
		v.ended = v.ending(err)
	}
	return n, v.ended
}

func (v *visit) ending(err error) error {
	v.mu.Lock()
	defer v.mu.Unlock()
	if !errors.Is(err, os.ErrDeadlineExceeded) {
		return io.EOF
	}
	v.patience = 0 // it has had its wait, and gets no second one after the reply
	switch {
	case v.cutShort != nil:
		return v.cutShort
	case v.hurried:
		return errStopping
	case !time.Now().Before(v.leaveBy):
		return errTooLong
	}
	v.wentQuiet = true
	return io.EOF
}

func (v *visit) awaitInput() {
	v.mu.Lock()
	defer v.mu.Unlock()
	v.setDeadline()
}

func (v *visit) setDeadline() {
	_ = v.conn.SetReadDeadline(time.Now().Add(min(v.patience, time.Until(v.leaveBy)))) // the read reports a closed connection
}

// hurry lets the sender finish, as long as it is never silent for longer than grace.
func (v *visit) hurry(grace time.Duration) {
	v.mu.Lock()
	defer v.mu.Unlock()
	v.hurried, v.patience = true, min(v.patience, grace)
	v.setDeadline()
}

// interrupt ends the reading now.
func (v *visit) interrupt(why error) {
	v.mu.Lock()
	defer v.mu.Unlock()
	v.cutShort, v.patience = why, 0
	v.setDeadline()
}

// answer writes the reply, which is too short to block on a sender that never reads.
func (v *visit) answer(reply string) {
	if _, err := io.WriteString(v.conn, reply+"\n"); err == nil {
		// A sender that has left by now has no use for either.
		_ = v.conn.SetLinger(-1)
		_ = v.conn.CloseWrite()
	}
}

// leave drains a little more input before it closes: unread input, such as a
// late DONE, would reset the connection and could destroy the reply on its way.
func (v *visit) leave() {
	defer v.conn.Close()
	v.mu.Lock()
	v.patience, v.leaveBy = min(v.patience, v.limits.drain), time.Now().Add(5*v.limits.drain)
	v.mu.Unlock()
	buffer := make([]byte, 512)
	for left := 4 * v.limits.recordBytes; left > 0; {
		v.awaitInput()
		n, err := v.conn.Read(buffer)
		if left -= n; err != nil {
			return
		}
	}
}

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

// tcpSocket is what the server uses of a *net.TCPConn.
type tcpSocket interface {
	net.Conn
	SetLinger(seconds int) error
	CloseWrite() error
}

// connection is one sender's. Reading it gives the sender's text, within the
// limits, and then io.EOF whether the sender closed, broke off or went quiet.
type connection struct {
	socket tcpSocket
	sender string
	limits limits
	saving atomic.Bool

	allowance int   // bytes that may still be read
	ended     error // what Read gives from now on
	wentQuiet bool

	mu                  sync.Mutex
	reading             bool // silence counts only while the server listens
	silence, maxSilence time.Duration
	timeLeft            time.Duration
	hurried             bool
	cutShort            error // why the reading was ended; io.EOF for silence
}

func newConnection(socket tcpSocket, limits limits) *connection {
	// Until the reply is written, closing resets the connection. So a server that
	// dies before the file is safe is not taken for one that closed cleanly.
	_ = socket.SetLinger(0) // fails only if the connection is broken already
	sender := "unknown"
	if address, ok := socket.RemoteAddr().(*net.TCPAddr); ok {
		sender = address.AddrPort().Addr().Unmap().WithZone("").String()
	}
	return &connection{
		socket: socket, sender: sender, limits: limits,
		allowance: limits.recordBytes, maxSilence: limits.idle, timeLeft: limits.lifetime,
	}
}

func (c *connection) Read(buffer []byte) (int, error) {
	if c.ended != nil {
		return 0, c.ended
	}
	// One byte more than is allowed tells a record over the limit from one just at it.
	n, err := c.readSocket(buffer[:min(len(buffer), max(c.allowance, 1))])
	c.allowance -= n
	if c.allowance < 0 {
		c.ended = fmt.Errorf("the record is larger than %d bytes; does the game never end?", c.limits.recordBytes)
		return 0, c.ended
	}
	if err != nil {
		c.ended = c.ending(err)
	}
	return n, c.ended
}

func (c *connection) readSocket(buffer []byte) (int, error) {
	c.setReading(true)
	defer c.setReading(false)
	return c.socket.Read(buffer)
}

func (c *connection) setReading(reading bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.reading, c.silence = reading, 0
}

func (c *connection) ending(err error) error {
	if !errors.Is(err, os.ErrDeadlineExceeded) {
		return io.EOF
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.wentQuiet = errors.Is(c.cutShort, io.EOF)
	return c.cutShort
}

// growOlder ends the reading once a limit has been passed, so each is granted in full.
func (c *connection) growOlder(step time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.timeLeft -= step
	if c.reading {
		c.silence += step
	}
	switch {
	case c.timeLeft < 0:
		c.stopReading(errTooLong)
	case c.silence > c.maxSilence && c.hurried:
		c.stopReading(errStopping)
	case c.silence > c.maxSilence:
		c.stopReading(io.EOF)
	}
}

// hurry lets the sender finish, as long as it is never silent for longer than the grace.
func (c *connection) hurry() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.hurried, c.silence, c.maxSilence = true, 0, min(c.maxSilence, c.limits.grace)
}

// interrupt ends the reading now.
func (c *connection) interrupt(why error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.stopReading(why)
}

func (c *connection) stopReading(why error) {
	if c.cutShort == nil {
		c.cutShort = why
		_ = c.socket.SetReadDeadline(time.Unix(1, 0)) // the read reports a closed connection
	}
}

// answer writes the reply, which is too short to block on a sender that never reads.
func (c *connection) answer(reply string) {
	if _, err := io.WriteString(c.socket, reply+"\n"); err == nil {
		// A sender that has left by now has no use for either.
		_ = c.socket.SetLinger(-1)
		_ = c.socket.CloseWrite()
	}
}

// close drains a little more input first: unread input, such as a late DONE,
// would reset the connection and could destroy the reply on its way.
func (c *connection) close() {
	defer c.socket.Close()
	c.mu.Lock()
	c.maxSilence, c.timeLeft = min(c.maxSilence, c.limits.drain), 5*c.limits.drain
	c.mu.Unlock()
	buffer := make([]byte, 512)
	for left := 4 * c.limits.recordBytes; left > 0; {
		n, err := c.readSocket(buffer)
		left -= n
		if err != nil {
			return
		}
	}
}

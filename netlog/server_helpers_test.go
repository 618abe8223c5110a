package netlog

import (
	"context"
	"io"
	"net"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	rt "pig/internal/dev/recordtest"
)

// testServer is a server on loopback whose time passes only when the test says
// so. It stands in for the listener, the folder and the log, to see what the server does.
type testServer struct {
	*Server
	t      *testing.T
	socket net.Listener
	disk   *Folder

	mu      sync.Mutex
	changed *sync.Cond
	seen    struct {
		read, reading, storing, closed int // bytes, and connections
		stopping                       bool
	}
	sent        int
	timer       func() // the server sets one at a time
	logged      strings.Builder
	acceptFails int
	beforeStore func()
	last        net.Conn
	paused      sync.RWMutex
}

func startTestServer(t *testing.T, limits limits) *testServer {
	s := &testServer{t: t, socket: rt.Must(net.Listen("tcp", "127.0.0.1:0")), disk: NewFolder(filepath.Join(t.TempDir(), "data"))}
	s.changed, s.beforeStore = sync.NewCond(&s.mu), func() {}
	limits.lastLines = rt.Plenty
	s.Server = start(spyListener{s.socket, s}, s, NewLogbook(s), limits, func(_ time.Duration, f func()) { s.note(func() { s.timer = f }) })
	t.Cleanup(func() { s.stop() })
	return s
}

func (s *testServer) note(change func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change()
	s.changed.Broadcast()
}

func (s *testServer) await(ready func() bool) {
	s.t.Helper()
	late := false
	defer time.AfterFunc(rt.Plenty, func() { s.note(func() { late = true }) }).Stop()
	s.mu.Lock()
	defer s.mu.Unlock()
	for !ready() {
		if late {
			s.t.Fatalf("the server got no further than %+v", s.seen)
		}
		s.changed.Wait()
	}
}

// awaitReading returns once the server has read all that was sent, and waits for more on so many connections.
func (s *testServer) awaitReading(connections int) {
	s.t.Helper()
	s.await(func() bool { return s.seen.read == s.sent && s.seen.reading == connections })
}

// pass lets time go by while the server runs.
func (s *testServer) pass(span time.Duration) {
	for range span / tick {
		var due func()
		s.note(func() { due, s.timer = s.timer, nil })
		if due != nil {
			due()
		}
	}
}

func (s *testServer) Write(text []byte) (int, error) {
	s.note(func() { s.logged.Write(text) })
	return len(text), nil
}

func (s *testServer) Store(sender string, text []byte, finished bool) (name string, repeat bool, err error) {
	var before func()
	s.note(func() { before, s.seen.storing = s.beforeStore, s.seen.storing+1 })
	before()
	return s.disk.Store(sender, text, finished)
}

// slowDisk holds up each game until the function that it returns is called.
func (s *testServer) slowDisk() (release func()) {
	released := make(chan struct{})
	s.note(func() { s.beforeStore = func() { <-released } })
	return func() { close(released) }
}

type spyListener struct {
	net.Listener
	s *testServer
}

func (l spyListener) Accept() (conn net.Conn, err error) {
	l.s.note(func() {
		if l.s.acceptFails > 0 {
			l.s.acceptFails, err = l.s.acceptFails-1, syscall.EMFILE
		}
	})
	if err != nil {
		return nil, err
	}
	conn, err = l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	l.s.note(func() { l.s.last = conn })
	return spySocket{conn.(*net.TCPConn), l.s}, nil
}

func (l spyListener) Close() error {
	l.s.note(func() { l.s.seen.stopping = true })
	return l.Listener.Close()
}

type spySocket struct {
	*net.TCPConn
	s *testServer
}

func (c spySocket) Read(buffer []byte) (n int, err error) {
	c.s.note(func() { c.s.seen.reading++ })
	c.s.paused.RLock()
	c.s.paused.RUnlock() //nolint:staticcheck // passing the lock is the point
	n, err = c.TCPConn.Read(buffer)
	c.s.note(func() { c.s.seen.reading, c.s.seen.read = c.s.seen.reading-1, c.s.seen.read+n })
	return n, err
}

func (c spySocket) Close() error {
	defer c.s.note(func() { c.s.seen.closed++ })
	return c.TCPConn.Close()
}

// stop gives the whole log.
func (s *testServer) stop() string {
	s.t.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), rt.Plenty)
	defer cancel()
	if err := s.Shutdown(ctx); err != nil {
		s.t.Error(err)
	}
	return s.logged.String()
}

func (s *testServer) wantStored(want ...string) {
	s.t.Helper()
	if got := rt.StoredIn(s.disk.Path()); !slices.Equal(got, want) {
		s.t.Errorf("stored %q, want %q", got, want)
	}
}

// open connects and writes text, and leaves the connection open.
func (s *testServer) open(text string) *net.TCPConn {
	conn := rt.Must(net.Dial("tcp", s.Addr().String())).(*net.TCPConn)
	s.t.Cleanup(func() { conn.Close() })
	_ = conn.SetDeadline(time.Now().Add(rt.Plenty))
	s.send(conn, text)
	return conn
}

func (s *testServer) send(conn net.Conn, text string) {
	s.note(func() { s.sent += len(text) })
	rt.Must(io.WriteString(conn, text))
}

// post sends text, half-closes, and gives the reply.
func (s *testServer) post(text string) string {
	s.t.Helper()
	conn := s.open(text)
	defer conn.Close()
	_ = conn.CloseWrite()
	return replyOn(s.t, conn)
}

// replyOn reads one line and the clean close after it.
func replyOn(t *testing.T, conn net.Conn) string {
	t.Helper()
	reply, err := io.ReadAll(conn)
	if err != nil || strings.Count(string(reply), "\n") != 1 {
		t.Fatalf("the reply is %q, then %v", reply, err)
	}
	return string(reply)
}

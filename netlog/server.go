package netlog

import (
	"context"
	"errors"
	"fmt"
	"net"
	"sync"
	"syscall"
	"time"

	"pig/internal/textfile"
)

// limits are what the server grants its senders. docs/records.md states them.
type limits struct {
	lineBytes, recordBytes, connections int
	// idle is the longest silence and lifetime the longest connection. Once the
	// server is stopping, a silence of grace ends a record.
	idle, lifetime, grace time.Duration
	// drain is how long further input is awaited after the reply.
	drain time.Duration
	// lastLines is how long a stopping server waits for a log that is not being read.
	lastLines time.Duration
}

var standardLimits = limits{
	lineBytes: 1024, recordBytes: 256 << 10, connections: 2048,
	idle: time.Minute, lifetime: 30 * time.Minute, grace: 3 * time.Second, drain: 2 * time.Second,
	lastLines: time.Second,
}

// store is where games are stored.
type store interface {
	Store(sender string, text []byte, finished bool) (name string, repeat bool, err error)
}

// Server is a Pig server: it takes one game a connection, checks it and stores it.
type Server struct {
	listener net.Listener
	folder   store
	limits   limits
	after    func(time.Duration, func()) // the clock
	log      *Logbook
	running  sync.WaitGroup

	mu                sync.Mutex
	connections       []*connection // oldest first
	stopping, ticking bool
}

// Listen serves on addr in the background until Shutdown. log gets a line for each game, refusal or fault.
func Listen(addr string, folder *Folder, log *Logbook) (*Server, error) {
	config := net.ListenConfig{KeepAlive: -1} // the idle limit finds dead senders
	listener, err := config.Listen(context.Background(), "tcp", addr)
	if err != nil {
		return nil, ListenError(addr, err)
	}
	limits := standardLimits
	// Idle connections must leave enough open files to store a game with.
	limits.connections = min(limits.connections, openFileLimit()/2)
	return start(listener, folder, log, limits, func(d time.Duration, f func()) { time.AfterFunc(d, f) }), nil
}

// ListenError words the failure of net.Listen on addr plainly.
func ListenError(addr string, err error) error {
	const windowsPortInUse = syscall.Errno(10048) // package syscall does not match it up
	if errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, windowsPortInUse) {
		return fmt.Errorf("cannot listen on %s: the port is already in use; stop the program that has it, or choose another port", addr)
	}
	return fmt.Errorf("cannot listen on %s: %w", textfile.Printable(addr), RootCause(err))
}

func start(listener net.Listener, folder store, log *Logbook, limits limits, after func(time.Duration, func())) *Server {
	s := &Server{listener: listener, folder: folder, limits: limits, after: after, log: log}
	s.running.Go(s.accept)
	return s
}

// Addr is the address that the server listens on.
func (s *Server) Addr() net.Addr { return s.listener.Addr() }

// Shutdown finishes the connections under way, or cuts them short when ctx ends.
func (s *Server) Shutdown(ctx context.Context) error {
	s.stopAll(func(c *connection) { c.hurry() })
	s.listener.Close()
	finished := make(chan struct{})
	go func() {
		s.running.Wait()
		s.log.Await(s.limits.lastLines)
		close(finished)
	}()
	select {
	case <-finished:
		return nil
	case <-ctx.Done():
	}
	var err error
	s.stopAll(func(c *connection) {
		c.interrupt(errStopping)
		err = ctx.Err()
	})
	const lastWrites = 250 * time.Millisecond // a stuck disk must not hold up quitting
	select {
	case <-finished:
	case <-time.After(lastWrites):
	}
	return err
}

func (s *Server) stopAll(stop func(*connection)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.stopping = true
	for _, c := range s.connections {
		stop(c)
	}
}

// tick is the step in which connections grow older. Counting steps, and not
// setting deadlines, makes a pause of the whole server one step long. Otherwise
// it would pass for the silence of senders whose records wait in their sockets.
const tick = 250 * time.Millisecond

// keepTime has the connections grow older for as long as there are any. The caller holds s.mu.
func (s *Server) keepTime() {
	if s.ticking || len(s.connections) == 0 {
		return
	}
	s.ticking = true
	s.after(tick, func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		for _, c := range s.connections {
			c.growOlder(tick)
		}
		s.ticking = false
		s.keepTime()
	})
}

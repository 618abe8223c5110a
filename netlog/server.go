package netlog

import (
	"context"
	"errors"
	"io"
	"net"
	"slices"
	"sync"
	"time"
)

// limits are what the server grants its senders. docs/records.md states them.
type limits struct {
	lineBytes, recordBytes, connections int
	// idle is the longest silence and visit the longest connection. Once the
	// server is stopping, a silence of grace ends a record.
	idle, visit, grace time.Duration
	// drain is how long further input is awaited after the reply.
	drain time.Duration
	// lastLines is how long a stopping server waits for a log that is not being read.
	lastLines time.Duration
}

var standardLimits = limits{
	lineBytes: 1024, recordBytes: 256 << 10, connections: 2048,
	idle: time.Minute, visit: 30 * time.Minute, grace: 3 * time.Second, drain: 2 * time.Second,
	lastLines: time.Second,
}

// Server is a Pig server: it takes one game a connection, checks it and stores it.
type Server struct {
	listener net.Listener
	folder   *Folder
	limits   limits
	log      *Logbook
	running  sync.WaitGroup

	mu       sync.Mutex
	visits   []*visit // oldest first
	stopping bool
}

// Listen serves on addr in the background until Shutdown. log, unless nil,
// gets one line for each game or refusal, and holds up nobody if it blocks.
func Listen(addr string, folder *Folder, log io.Writer) (*Server, error) {
	limits := standardLimits
	// Idle connections must leave enough open files to store a game with.
	limits.connections = min(limits.connections, openFileLimit()/2)
	return listen(addr, folder, log, limits)
}

func listen(addr string, folder *Folder, log io.Writer, limits limits) (*Server, error) {
	config := net.ListenConfig{KeepAlive: -1} // the idle limit finds dead senders
	listener, err := config.Listen(context.Background(), "tcp", addr)
	if err != nil {
		return nil, ListenError(addr, err)
	}
	if log == nil {
		log = io.Discard
	}
	s := &Server{listener: listener, folder: folder, limits: limits, log: NewLogbook(log)}
	s.running.Go(s.accept)
	return s, nil
}

// Addr is the address that the server listens on.
func (s *Server) Addr() net.Addr { return s.listener.Addr() }

// Shutdown takes no more connections and finishes those under way. If ctx ends
// first it cuts them short, storing the moves that came and answering BUSY, and returns ctx's error.
func (s *Server) Shutdown(ctx context.Context) error {
	s.listener.Close()
	s.stopVisits(func(v *visit) { v.hurry(s.limits.grace) })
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
	s.stopVisits(func(v *visit) {
		v.interrupt(errStopping)
		err = ctx.Err()
	})
	const lastWrites = 250 * time.Millisecond // a stuck disk must not hold up quitting
	select {
	case <-finished:
	case <-time.After(lastWrites):
	}
	return err
}

func (s *Server) stopVisits(stop func(*visit)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.stopping = true
	for _, v := range s.visits {
		stop(v)
	}
}

func (s *Server) accept() {
	for {
		conn, err := s.listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			return
		}
		if err != nil { // most likely the process has run out of open files
			s.mu.Lock()
			s.makeRoom()
			s.mu.Unlock()
			time.Sleep(5 * time.Millisecond)
			continue
		}
		v := newVisit(conn.(*net.TCPConn), s.limits)
		s.admit(v)
		s.running.Go(func() {
			defer s.dismiss(v)
			s.serve(v)
		})
	}
}

func (s *Server) admit(v *visit) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.visits) >= s.limits.connections && !s.makeRoom() {
		v.interrupt(errCrowded)
		return
	}
	if s.stopping {
		v.hurry(s.limits.grace)
	}
	s.visits = append(s.visits, v)
}

// makeRoom ends the oldest waiting connection of the host that has the most,
// so that idle connections keep nobody out, and one host cannot push out the rest.
func (s *Server) makeRoom() bool {
	counts := map[string]int{}
	for _, v := range s.visits {
		counts[v.sender]++
	}
	chosen := -1
	for i, v := range s.visits {
		if !v.saving.Load() && (chosen < 0 || counts[v.sender] > counts[s.visits[chosen].sender]) {
			chosen = i
		}
	}
	if chosen < 0 {
		return false
	}
	s.visits[chosen].interrupt(errCrowded)
	s.visits = slices.Delete(s.visits, chosen, chosen+1)
	return true
}

func (s *Server) dismiss(v *visit) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if i := slices.Index(s.visits, v); i >= 0 {
		s.visits = slices.Delete(s.visits, i, i+1)
	}
}

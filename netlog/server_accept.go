package netlog

import (
	"errors"
	"fmt"
	"net"
	"slices"
	"time"
)

func (s *Server) accept() {
	var logged time.Time
	for {
		socket, err := s.listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			return
		}
		if err != nil { // most likely the process has run out of open files
			if time.Since(logged) > time.Minute {
				logged = time.Now()
				s.log.Note("Pig server", fmt.Sprintf("cannot accept a connection: %v; it keeps trying", RootCause(err)))
			}
			s.mu.Lock()
			s.makeRoom()
			s.mu.Unlock()
			time.Sleep(5 * time.Millisecond)
			continue
		}
		c := newConnection(socket.(tcpSocket), s.limits)
		s.add(c)
		s.running.Go(func() {
			defer s.remove(c)
			s.serve(c)
		})
	}
}

func (s *Server) add(c *connection) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.connections) >= s.limits.connections && !s.makeRoom() {
		c.interrupt(errCrowded)
		return
	}
	if s.stopping {
		c.hurry()
	}
	s.connections = append(s.connections, c)
	s.keepTime()
}

// makeRoom ends the oldest waiting connection of the host that has the most,
// so that idle connections keep nobody out, and one host cannot push out the rest.
func (s *Server) makeRoom() bool {
	counts := map[string]int{}
	for _, c := range s.connections {
		counts[c.sender]++
	}
	chosen := -1
	for i, c := range s.connections {
		if !c.saving.Load() && (chosen < 0 || counts[c.sender] > counts[s.connections[chosen].sender]) {
			chosen = i
		}
	}
	if chosen < 0 {
		return false
	}
	s.connections[chosen].interrupt(errCrowded)
	s.connections = slices.Delete(s.connections, chosen, chosen+1)
	return true
}

func (s *Server) remove(c *connection) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if i := slices.Index(s.connections, c); i >= 0 {
		s.connections = slices.Delete(s.connections, i, i+1)
	}
}

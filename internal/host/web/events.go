package web

import (
	"net/http"
	"strings"

	"github.com/coder/websocket"

	"pig/internal/host/lobby"
)

func wantsSocket(r *http.Request) bool {
	return strings.EqualFold(r.Header.Get("Upgrade"), "websocket")
}

func (s *Server) events(w http.ResponseWriter, r *http.Request) error {
	watcher, err := s.lobby.Watch(r.PathValue("id"))
	if err != nil {
		return err
	}
	return s.openSocket(w, r, gameFeed{watcher, s})
}

// gameFeed gives a game's states in order.
type gameFeed struct {
	*lobby.Watcher
	server *Server
}

func (f gameFeed) next() ([]byte, error) {
	select {
	case state, there := <-f.Updates():
		if !there {
			return nil, f.Why()
		}
		return f.server.stateText(state)
	default:
		return nil, nil
	}
}

// openSocket closes the feed when the socket ends, or is refused.
func (s *Server) openSocket(w http.ResponseWriter, r *http.Request, feed feed) error {
	done, err := s.admitSocket(r, feed)
	if err != nil {
		feed.Close()
		return err
	}
	conn, err := websocket.Accept(smallBufferHijacker{w}, r, nil)
	if err != nil {
		done()
		return nil //nolint:nilerr // Accept has answered
	}
	// Returning frees the request and its deep stack, which thousands of sockets would keep.
	socket := &socket{conn: conn, feed: feed, server: s}
	go func() {
		defer done()
		socket.run(s.closing, s.closed)
	}()
	return nil
}

// admitSocket counts a socket in, until done is called.
func (s *Server) admitSocket(r *http.Request, feed feed) (done func(), err error) {
	if !wantsSocket(r) {
		return nil, fail(http.StatusUpgradeRequired, "refusal.socket_needed")
	}
	if token := tokenOf(r); token != "" {
		if err := feed.Sit(token); err != nil {
			return nil, err
		}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closing.Err() != nil {
		return nil, fail(http.StatusServiceUnavailable, "refusal.stopping").retryIn(5)
	}
	address := addressOf(r)
	if err := s.socketQuota.Take(address); err != nil {
		return nil, err
	}
	s.sockets.Add(1)
	return func() {
		feed.Close()
		s.socketQuota.Return(address)
		s.sockets.Done()
	}, nil
}

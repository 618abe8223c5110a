package web

import (
	"context"
	"encoding/json"
	"math/rand/v2"
	"net/http"
	"strings"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"pig/internal/lobby"
)

const (
	// A phone that sleeps says no goodbye: only a missed ping shows that it has gone.
	pingEvery      = 10 * time.Second
	socketPatience = 10 * time.Second

	longestMessage    = 512
	messagesPerSecond = 10
)

// The close codes of our own, after the HTTP statuses that they stand for.
const (
	closeStranger websocket.StatusCode = 4403
	closeGone     websocket.StatusCode = 4404
)

func wantsSocket(r *http.Request) bool {
	return strings.EqualFold(r.Header.Get("Upgrade"), "websocket")
}

func (s *Server) events(w http.ResponseWriter, r *http.Request) error {
	watcher, err := s.lobby.Watch(r.PathValue("id"))
	if err != nil {
		return err
	}
	done, err := s.admitSocket(r, watcher)
	if err != nil {
		watcher.Close()
		return err
	}
	conn, err := websocket.Accept(leanHijacker{w}, r, nil)
	if err != nil {
		done()
		return nil //nolint:nilerr // Accept has answered
	}
	// Returning frees the request and its deep stack, which thousands of sockets would keep.
	go func() {
		defer done()
		socket{conn, watcher}.run(s.leaving, s.gone)
	}()
	return nil
}

// admitSocket counts a socket in, until done is called.
func (s *Server) admitSocket(r *http.Request, watcher *lobby.Watcher) (done func(), err error) {
	if !wantsSocket(r) {
		return nil, fail(http.StatusUpgradeRequired, "This route is a WebSocket. Without one, poll the game's own route.")
	}
	if token := tokenOf(r); token != "" {
		if err := watcher.Sit(token); err != nil {
			return nil, err
		}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.leaving.Err() != nil {
		return nil, fail(http.StatusServiceUnavailable, "The server is stopping.").retryIn(5)
	}
	address := addressOf(r)
	if err := s.socketQuota.Take(address, "sockets"); err != nil {
		return nil, err
	}
	s.sockets.Add(1)
	return func() {
		watcher.Close()
		s.socketQuota.Return(address)
		s.sockets.Done()
	}, nil
}

// socket sends one watcher's states, from a goroutine that nobody waits for.
type socket struct {
	conn    *websocket.Conn
	watcher *lobby.Watcher
}

func (s socket) run(leaving, gone context.Context) {
	deaf := make(chan struct{})
	go func() {
		defer close(deaf)
		s.listen(gone)
	}()
	defer func() {
		_ = s.conn.CloseNow() // it may well be closed already
		<-deaf
	}()

	// Sockets that opened together, as after a restart, are not pinged together.
	ping := time.NewTimer(rand.N(pingEvery))
	defer ping.Stop()
	for {
		var err error
		select {
		case state, there := <-s.watcher.States():
			if !there {
				s.close(closeGone, s.watcher.Why().Error())
				return
			}
			err = patiently(gone, func(ctx context.Context) error { return s.send(ctx, state) })
		case <-ping.C:
			err = patiently(gone, s.conn.Ping)
			ping.Reset(pingEvery)
		case <-leaving.Done():
			s.close(websocket.StatusGoingAway, "The server is stopping.")
			return
		case <-deaf:
			return
		}
		if err != nil {
			return
		}
	}
}

func patiently(ctx context.Context, do func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, socketPatience)
	defer cancel()
	return do(ctx)
}

func (s socket) send(ctx context.Context, state *lobby.State) error {
	text, err := json.Marshal(stateToJSON(state))
	if err != nil {
		return err
	}
	return s.conn.Write(ctx, websocket.MessageText, text)
}

// listen takes a token from a browser, which cannot put one in a header, and
// must not put one in the URL. Any other message asks for the state again,
// which is how a page finds out that its connection is dead.
func (s socket) listen(ctx context.Context) {
	s.conn.SetReadLimit(longestMessage)
	messages := rate.NewLimiter(messagesPerSecond, messagesPerSecond)
	for {
		_, text, err := s.conn.Read(ctx)
		if err != nil {
			return
		}
		var message struct {
			Token lobby.Token `json:"token"`
		}
		switch {
		case !messages.Allow():
			s.close(websocket.StatusPolicyViolation, "Too many messages. Moves are made by POST.")
			return
		case json.Unmarshal(text, &message) != nil || message.Token == "":
			s.watcher.Repeat()
		default:
			if err := s.watcher.Sit(message.Token); err != nil {
				s.close(closeStranger, err.Error())
				return
			}
		}
	}
}

func (s socket) close(code websocket.StatusCode, reason string) {
	_ = s.conn.Close(code, reason) // a peer that misses the reason is closed all the same
}

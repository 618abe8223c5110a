package web

import (
	"context"
	"encoding/json"
	"math/rand/v2"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"pig/internal/host/room"
	"pig/internal/words"
)

const (
	// A sleeping phone does not close its socket: only a missed ping shows that it has gone.
	pingEvery     = 10 * time.Second
	socketTimeout = 10 * time.Second

	maxMessageSize    = 512
	messagesPerSecond = 10
)

// The close codes of our own, after the HTTP statuses that they stand for.
const (
	closeForbidden websocket.StatusCode = 4403
	closeGone      websocket.StatusCode = 4404
)

// feed is what a socket follows: a game or a class.
type feed interface {
	// Notify has wake called now, and whenever next may have more.
	Notify(wake func())
	// next gives a message, nil if none is waiting, or why there will be no more.
	next() ([]byte, error)
	Sit(room.Token) error
	Repeat()
	Close()
}

// socket sends one feed's messages. Only its reader is a lasting goroutine:
// every stack is more for the collector to scan, and that is what delays moves.
type socket struct {
	conn   *websocket.Conn
	feed   feed
	server *Server
	wakes  atomic.Int32 // not yet handled; above 0, deliver is running
}

func (s *socket) run(closing, forced context.Context) {
	defer s.recoverPanic()
	defer s.closeNow()
	defer context.AfterFunc(closing, func() { s.close(websocket.StatusGoingAway, "refusal.stopping") })()
	// Sockets that opened together, as after a restart, are not pinged together.
	s.pingAfter(rand.N(pingEvery))
	s.feed.Notify(func() {
		if s.wakes.Add(1) == 1 {
			go s.deliver()
		}
	})
	s.listen(forced)
}

// pingAfter goes on until a ping fails, as it does at once on a closed socket.
func (s *socket) pingAfter(delay time.Duration) {
	time.AfterFunc(delay, func() {
		ctx, cancel := context.WithTimeout(context.Background(), socketTimeout)
		defer cancel()
		if s.conn.Ping(ctx) != nil {
			s.closeNow()
			return
		}
		s.pingAfter(pingEvery)
	})
}

// deliver sends what is waiting. After a failure it leaves wakes above 0, and so never runs again.
func (s *socket) deliver() {
	defer s.recoverPanic()
	for wakes := s.wakes.Load(); wakes > 0; {
		switch text, err := s.feed.next(); {
		case err != nil && failureOf(err).status == http.StatusForbidden:
			s.close(closeForbidden, words.Of(err).ID)
			return
		case err != nil && failureOf(err).status == http.StatusServiceUnavailable:
			s.close(websocket.StatusTryAgainLater, words.Of(err).ID)
			return
		case err != nil:
			s.close(closeGone, words.Of(err).ID)
			return
		case text == nil:
			wakes = s.wakes.Add(-wakes)
		case s.conn.Write(context.Background(), websocket.MessageText, text) != nil: // if it hangs, the next ping closes the socket
			s.closeNow()
			return
		}
	}
}

// listen takes a token from a browser, which cannot put one in a header, and
// must not put one in the URL. Any other message asks for the state again,
// which is how a page finds out that its connection is dead.
func (s *socket) listen(ctx context.Context) {
	s.conn.SetReadLimit(maxMessageSize)
	messages := rate.NewLimiter(messagesPerSecond, messagesPerSecond)
	for {
		_, text, err := s.conn.Read(ctx)
		if err != nil {
			return
		}
		var message struct {
			Token room.Token `json:"token"`
		}
		switch {
		case !messages.Allow():
			s.close(websocket.StatusPolicyViolation, "refusal.too_many_messages")
			return
		case json.Unmarshal(text, &message) != nil || message.Token == "":
			s.feed.Repeat()
		default:
			if err := s.feed.Sit(message.Token); err != nil {
				s.close(closeForbidden, words.Of(err).ID)
				return
			}
		}
	}
}

// recoverPanic costs one socket what would otherwise end the program.
func (s *socket) recoverPanic() {
	if value := recover(); value != nil {
		s.server.config.Report(panicError(value))
		s.closeNow()
	}
}

// close gives a message's id as the reason.
func (s *socket) close(code websocket.StatusCode, reason string) {
	_ = s.conn.Close(code, reason) // a peer that misses the reason is closed all the same
}

func (s *socket) closeNow() {
	_ = s.conn.CloseNow() // it may well be closed already
}

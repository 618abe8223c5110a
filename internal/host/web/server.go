// Package web puts the lobby on HTTP: the routes, the sockets and the embedded
// page. docs/api.md describes what it serves.
package web

import (
	"context"
	"errors"
	"io"
	"log"
	"net"
	"net/http"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"pig/internal/host/class"
	"pig/internal/host/lobby"
	"pig/internal/host/room"
)

// closeTimeout is short, since a sleeping phone never answers a socket's close message.
const closeTimeout = 500 * time.Millisecond

// Limits bound what clients can ask of the server.
type Limits struct {
	// Body is the size of a request's body, in bytes.
	Body int
	// Sockets is how many may be open at once.
	Sockets int
	// Rate is requests a second from one address, with bursts of twice that.
	Rate int
}

// DefaultLimits leave room for 200 people behind one address.
func DefaultLimits() Limits { return Limits{Body: 4096, Sockets: 10000, Rate: 1000} }

// Config is what a server needs besides its lobby.
type Config struct {
	Limits Limits
	// School has the classes.
	School *class.School
	// HostKey is the token that may remove any game or class, and open any class as its teacher.
	HostKey room.Token
	// Names are answered to besides addresses and the names of a local network. Each is a HostName.
	Names []string
	// Page is the lobby's URL as other devices reach it, or empty if they cannot.
	Page func() string
	// Refused hears of each request that was turned away at a limit.
	Refused func(address, message string)
	// Report hears of each fault: a 500, a panic, or the limit on open files.
	Report func(error)
}

// Server serves one lobby.
type Server struct {
	lobby          *lobby.Lobby
	config         Config
	http           *http.Server
	requestLimiter *rateLimiter
	holdLimiter    *rateLimiter
	reviews        *semaphore.Weighted

	socketQuota *room.Quota
	// closing ends when the sockets are to send their close message, and closed when they are to be dropped.
	closing, closed          context.Context
	beginClosing, forceClose context.CancelFunc
	mu                       sync.Mutex // orders a new socket and the start of closing
	sockets                  sync.WaitGroup
	// unused holds the connections that have not yet made a request.
	unused sync.Map
}

// New makes a server that is not yet listening.
func New(l *lobby.Lobby, config Config) *Server {
	s := &Server{
		lobby:          l,
		config:         config,
		requestLimiter: newRateLimiter(config.Limits.Rate),
		holdLimiter:    newRateLimiter(config.Limits.Rate),
		reviews:        semaphore.NewWeighted(1),
		socketQuota:    room.NewQuota(config.Limits.Sockets, room.QuotaRefusals{All: "refusal.sockets_full", Address: "refusal.address_sockets_full"}),
	}
	s.closing, s.beginClosing = context.WithCancel(context.Background())
	s.closed, s.forceClose = context.WithCancel(context.Background())
	s.http = &http.Server{
		Handler:        s.routes(),
		ReadTimeout:    10 * time.Second,
		WriteTimeout:   30 * time.Second,
		IdleTimeout:    time.Minute,
		MaxHeaderBytes: 32 << 10,
		ErrorLog:       log.New(io.Discard, "", 0), // faults go to Report; this would only quote clients' junk
		ConnState:      s.track,
	}
	// Browsers open spare connections, for which net/http would wait five seconds.
	s.http.RegisterOnShutdown(func() {
		for conn := range s.unused.Range {
			_ = conn.(net.Conn).Close() // it may have just been closed
		}
	})
	return s
}

func (s *Server) track(conn net.Conn, state http.ConnState) {
	if state == http.StateNew {
		s.unused.Store(conn, nil)
	} else {
		s.unused.Delete(conn)
	}
}

// Serve answers on listener until Shutdown.
func (s *Server) Serve(listener net.Listener) error {
	sparing := newFileLimitListener(listener, s.config.Report)
	defer sparing.release()
	if err := s.http.Serve(sparing); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// Shutdown finishes the requests under way and closes the sockets. What is
// left when ctx ends is cut off.
func (s *Server) Shutdown(ctx context.Context) {
	defer context.AfterFunc(ctx, s.forceClose)()
	if s.http.Shutdown(ctx) != nil {
		_ = s.http.Close() // its error is about listeners, which are closed already
	}
	s.mu.Lock()
	s.beginClosing()
	s.mu.Unlock()
	defer time.AfterFunc(closeTimeout, s.forceClose).Stop()
	s.sockets.Wait()
	s.forceClose()
}

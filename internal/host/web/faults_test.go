package web

import (
	"errors"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"

	"pig/internal/host/lobby"
)

func TestAPanicOrAnUnforeseenErrorIsAnsweredAndLogged(t *testing.T) {
	for logged, h := range map[string]handler{
		"nil map (at faults_test.go:": func(http.ResponseWriter, *http.Request) error { panic("nil map") },
		"GET /api/lobby: /secret":     func(http.ResponseWriter, *http.Request) error { return errors.New("/secret") },
	} {
		var faults []error
		s := New(&lobby.Lobby{}, Config{Limits: DefaultLimits(), Report: func(err error) { faults = append(faults, err) }})
		w := httptest.NewRecorder()
		s.recoverPanics(s.api(h)).ServeHTTP(w, httptest.NewRequest(http.MethodGet, "/api/lobby", nil))
		if body := w.Body.String(); w.Code != 500 || !strings.Contains(body, "refusal.server_failed") || strings.Contains(body, "secret") {
			t.Errorf("answered %d %s", w.Code, body)
		}
		if len(faults) != 1 || !strings.Contains(faults[0].Error(), logged) {
			t.Errorf("logged %v", faults)
		}
	}
}

// lastFile stands in for a process that, while full, has room for one file: the spare or a connection.
type lastFile struct {
	net.Listener
	full, spareOpen atomic.Bool
}

func (f *lastFile) Accept() (net.Conn, error) {
	if f.full.Load() && f.spareOpen.Load() {
		return nil, syscall.EMFILE
	}
	return f.Listener.Accept()
}

type closerFunc func() error

func (c closerFunc) Close() error { return c() }

func (f *lastFile) openSpare() (io.Closer, error) {
	if f.full.Load() {
		return nil, syscall.EMFILE
	}
	f.spareOpen.Store(true)
	return closerFunc(func() error { f.spareOpen.Store(false); return nil }), nil
}

func TestAtTheLimitOnOpenFilesClientsAreAnsweredAndTheHostHears(t *testing.T) {
	files := &lastFile{Listener: must(net.Listen("tcp", "127.0.0.1:0"))}
	var reports atomic.Int32
	listener := &fileLimitListener{Listener: files, openSpare: files.openSpare, report: func(error) { reports.Add(1) }}
	must(0, listener.reserve())
	files.full.Store(true)
	server := &http.Server{Handler: http.HandlerFunc(func(http.ResponseWriter, *http.Request) {})}
	go server.Serve(listener) //nolint:errcheck // it ends with Close
	defer server.Close()

	ask := func() string {
		conn := must(net.Dial("tcp", files.Addr().String()))
		defer conn.Close()
		must(io.WriteString(conn, "GET / HTTP/1.0\r\n\r\n"))
		text, _ := io.ReadAll(conn) // on a slow machine, a reset may follow the answer
		return string(text)
	}
	for range 2 {
		eventually(t, "a client is told why", func() bool { return strings.Contains(ask(), "refusal.connections_full") })
	}
	files.full.Store(false)
	if got := ask(); !strings.Contains(got, "200 OK") || reports.Load() == 0 || !files.spareOpen.Load() {
		t.Errorf("with room again it got %q, after %d reports", got, reports.Load())
	}
}

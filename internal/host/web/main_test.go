package web

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"pig/internal/host/class"
	"pig/internal/host/lobby"
	"pig/internal/host/room"
	"pig/internal/storage"
	"pig/model"
)

const (
	hostKey = "the-host's-key"
	// timeout is only ever used up by a test that fails.
	timeout = 30 * time.Second
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// site is a real server on loopback, with real storage and a clock that can be put forward.
type site struct {
	t        *testing.T
	dir      string
	addr     string
	page     string
	pace     time.Duration
	games    lobby.Limits
	requests Limits
	client   *http.Client
	ahead    atomic.Int64
	refusals atomic.Int64
	lobby    *lobby.Lobby
	now      func() time.Time
	stop     func()
}

func newSite(t *testing.T, options ...func(*site)) *site {
	s := &site{t: t, dir: t.TempDir(), addr: "127.0.0.1:0", games: lobby.DefaultLimits(), requests: DefaultLimits()}
	s.client = &http.Client{Transport: &http.Transport{}, Timeout: timeout}
	s.now = time.Now
	for _, option := range options {
		option(s)
	}
	s.start()
	t.Cleanup(func() { s.stop() })
	return s
}

// withGame has the site start with a game under way. The dice of the seed "oink"
// are 1 4 6 4 1 3 1 2 2 3 4 1, and the tokens are "pink" and "teal".
func withGame(id string, first model.Seat, moves string) func(*site) {
	return withGameAgainst(model.Player{Name: "Teal"}, id, first, moves)
}

func withGameAgainst(opponent model.Player, id string, first model.Seat, moves string) func(*site) {
	return func(s *site) {
		db := must(storage.OpenLobby(s.dir, nil, nil))
		defer db.Close()
		earlier, err := db.Load()
		err = errors.Join(err, db.Save(lobby.Saved{
			ID: id, Number: int64(len(earlier) + 1), Changed: time.Now().Add(-time.Minute),
			Match: model.Match{
				Record:  model.Record{Rules: model.Rules{Goal: model.DefaultGoal}, First: first, Moves: must(model.Classic.ParseMoves(moves))},
				Players: model.Players{{Name: "Pink"}, opponent}, Seed: "oink",
			},
			Seats: []lobby.Seat{{Token: room.Token("pink").Hash()}, {Token: room.Token("teal").Hash()}},
		}))
		if err != nil {
			s.t.Fatal(err)
		}
	}
}

func (s *site) start() {
	db := must(storage.OpenLobby(s.dir, nil, nil))
	s.lobby = must(lobby.Open(lobby.Config{
		Storage:   db,
		Archive:   func(*lobby.State) error { return nil },
		After:     func(delay time.Duration, work func()) { time.AfterFunc(delay, work) },
		Unarchive: func(...string) error { return nil },
		Pace:      s.pace,
		Limits:    s.games,
		Now:       func() time.Time { return s.now().Add(time.Duration(s.ahead.Load())) },
		Report:    func(err error) { s.t.Error(err) },
	}))
	classes := must(storage.OpenClasses(s.dir, nil, nil))
	school := must(class.Open(class.Config{
		Storage: classes, Lobby: s.lobby, Limits: class.DefaultLimits(), Now: s.lobby.Now,
		Files: storage.ClassFiles(s.dir), DeleteRecordsOf: func(map[string]bool) error { return nil },
		After:  func(delay time.Duration, work func()) { time.AfterFunc(delay, work) },
		Report: func(err error) { s.t.Error(err) },
	}))
	var listener net.Listener
	// After a restart, another test's connection may have the port for a moment.
	eventually(s.t, "the port is free", func() bool {
		listener, _ = net.Listen("tcp", s.addr)
		return listener != nil
	})
	s.addr = listener.Addr().String()
	server := New(s.lobby, Config{
		Limits: s.requests, HostKey: hostKey, School: school, Names: []string{"pig.test"},
		Page:    func() string { return s.page },
		Report:  func(err error) { s.t.Error(err) },
		Refused: func(string, string) { s.refusals.Add(1) },
	})
	served := make(chan error)
	go func() { served <- server.Serve(listener) }()
	s.stop = func() {
		s.stop = func() {}
		s.client.CloseIdleConnections()
		ctx, cancel := context.WithTimeout(context.Background(), 300*time.Millisecond)
		defer cancel()
		server.Shutdown(ctx)
		if err := <-served; err != nil {
			s.t.Error(err)
		}
		school.Close()
		s.lobby.Close()
		classes.Close()
		db.Close()
	}
}

// stopClockAt leaves only wait to move the clock. It is for an option, before the site starts.
func (s *site) stopClockAt(at time.Time) { s.now = func() time.Time { return at } }

func (s *site) wait(d time.Duration) { s.ahead.Add(int64(d)) }

func (s *site) url(path string) string { return "http://" + s.addr + path }

type answer struct {
	status int
	header http.Header
	text   string
}

// get is one key of a JSON answer, as JSON; a string loses its quotes.
func (a answer) get(key string) string {
	var object map[string]json.RawMessage
	if err := json.Unmarshal([]byte(a.text), &object); err != nil {
		return fmt.Sprintf("not JSON: %s", a.text)
	}
	return strings.Trim(string(object[key]), `"`)
}

// ask sends a request such as "POST /api/games". Headers come in pairs.
func (s *site) ask(route, token, body string, headers ...string) answer {
	s.t.Helper()
	method, path, _ := strings.Cut(route, " ")
	request := must(http.NewRequestWithContext(s.t.Context(), method, s.url(path), strings.NewReader(body)))
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	request.Host = request.Header.Get("Host")
	response, err := s.client.Do(request)
	if err != nil {
		s.t.Fatal(err)
	}
	defer response.Body.Close()
	return answer{response.StatusCode, response.Header, string(must(io.ReadAll(response.Body)))}
}

// expect is ask for an answer with a known status. A refusal must be JSON with a message.
func (s *site) expect(status int, route, token, body string, headers ...string) answer {
	s.t.Helper()
	got := s.ask(route, token, body, headers...)
	if got.status != status {
		s.t.Fatalf("%s %.60s: got %d %s, want %d", route, body, got.status, got.text, status)
	}
	if status >= 400 && (got.header.Get("Content-Type") != "application/json" || got.get("code") == "" || got.get("values")[0] != '{' || got.get("error") == "") {
		s.t.Errorf("%s: the refusal is %s", route, got.text)
	}
	return got
}

func (s *site) state(id string) (state stateJSON) {
	s.t.Helper()
	if err := json.Unmarshal([]byte(s.expect(200, "GET /api/games/"+id, "", "").text), &state); err != nil {
		s.t.Fatal(err)
	}
	return state
}

// playOut plays a game of withGame's to its end, each seat holding at its own turn total.
func (s *site) playOut(id string, holdAt [2]int) {
	s.t.Helper()
	for state := s.state(id); state.Status != lobby.Over; state = s.state(id) {
		move := "roll"
		if state.HoldWins || state.TurnTotal >= holdAt[state.Current] {
			move = "hold"
		}
		s.expect(200, "POST /api/games/"+id+"/"+move, []string{"pink", "teal"}[state.Current], fmt.Sprintf(`{"move":%d}`, state.Moves))
	}
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for start := time.Now(); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Since(start) > timeout {
			t.Fatalf("never happened: %s", what)
		}
	}
}

package storage

import (
	"fmt"
	"log/slog"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"go.uber.org/goleak"

	"pig/internal/history"
	"pig/internal/words"
	"pig/model"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Games to 10: seat 0 wins the first, and seat 1 the second.
const (
	won  = "41" + "23H" + "66H"
	lost = "31" + "55H"
)

var server = &history.Destination{Server: "teacher.example:4502", DoneLine: true}

// game is a game to 10 against hold-at-20, with the given moves.
func game(key history.Key, moves string) history.Game {
	return history.Game{
		Key: key, Started: time.Unix(1_800_000_000, 5),
		Match: model.Match{Record: model.Record{Rules: model.Rules{Goal: 10}, Moves: must(model.Classic.ParseMoves(moves))}, Seed: model.Seed("seed of " + key), Players: model.Players{{Name: "Pink"}, {Name: "Computer", Strategy: "hold-at-20"}}},
	}
}

// window is a History with the warnings that it has given.
type window struct {
	*History
	failing atomic.Bool
	t       *testing.T

	heard    sync.Mutex
	messages []string
	logged   strings.Builder
	// timeUp ends whatever wait the History is in.
	timeUp chan time.Time
}

func (w *window) Write(line []byte) (int, error) {
	w.heard.Lock()
	defer w.heard.Unlock()
	return w.logged.Write(line)
}

// seconds moves on at each reading, for all windows alike.
var seconds atomic.Int64

func now() time.Time { return time.Unix(seconds.Add(1), 0) }

func openWindow(t *testing.T, dir string) *window { return openAssessing(t, dir, nil) }

func openAssessing(t *testing.T, dir string, assess func(history.Game) (history.Assessment, error)) *window {
	w := &window{t: t, timeUp: make(chan time.Time)}
	w.History = openHistory(dir, HistoryOptions{Assess: assess, Log: slog.New(slog.NewTextHandler(w, nil)), Failing: w.failing.Store, Warn: func(message words.Message) {
		w.heard.Lock()
		defer w.heard.Unlock()
		w.messages = append(w.messages, message.String())
	}}, clock{now, func(time.Duration) <-chan time.Time { return w.timeUp }})
	t.Cleanup(w.quit)
	return w
}

func (w *window) quit() { w.Close() }

// settle waits for a try at writing, and reports whether it worked.
func (w *window) settle() bool {
	w.disk.Lock()
	defer w.disk.Unlock()
	return w.flush()
}

func (w *window) exec(statement string) {
	w.settle()
	w.disk.Lock()
	defer w.disk.Unlock()
	must(w.file.db.Exec(statement))
}

// wantWarnings checks that there was one warning for each phrase, and no other.
func (w *window) wantWarnings(phrases ...string) {
	w.t.Helper()
	w.heard.Lock()
	defer w.heard.Unlock()
	if !slices.EqualFunc(w.messages, phrases, strings.Contains) {
		w.t.Errorf("warned %q, want %q", w.messages, phrases)
	}
}

// wantHistory checks the list of games, each written as KEY:MOVES[:DELIVERY].
func wantHistory(t *testing.T, reader history.Reader, want string) {
	t.Helper()
	var rows []string
	for _, game := range must(reader.Overview()) {
		rows = append(rows, strings.TrimSuffix(fmt.Sprintf("%s:%d:%s", game.Key, game.Moves, game.Delivery.State), ":"))
	}
	if got := strings.Join(rows, " "); got != want {
		t.Errorf("History is %q, want %q", got, want)
	}
}

// wantResumed checks which game a launch takes; "" is none.
func (w *window) wantResumed(want history.Key) history.Game {
	w.t.Helper()
	got, found := w.ClaimInterrupted()
	if got.Key != want || found != (want != "") {
		w.t.Errorf("resumed %q, %v, want %q", got.Key, found, want)
	}
	return got
}

func wantEqual[T any](t *testing.T, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !holds(); runtime.Gosched() {
		if time.Now().After(deadline) {
			t.Fatalf("still waiting until %s", what)
		}
	}
}

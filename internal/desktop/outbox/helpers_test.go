package outbox

import (
	"errors"
	"io"
	"net"
	"slices"
	"sync"
	"testing"
	"time"

	"go.uber.org/goleak"

	"pig/internal/history"
	"pig/internal/storage"
	"pig/model"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var (
	// quick retries soon, and slow not while a test lasts.
	quick = pace{firstPause: 10 * time.Millisecond, longestPause: 80 * time.Millisecond, rescan: 50 * time.Millisecond, grace: time.Second, lastNote: time.Minute}
	slow  = pace{firstPause: time.Hour, longestPause: time.Hour, rescan: time.Hour, grace: time.Second, lastNote: time.Minute}
)

// game is a game to 100 that its key tells from others.
func game(key history.Key) history.Game {
	seed := model.Seed(key)
	play := must(model.NewGame(model.Record{Rules: model.Rules{Goal: model.DefaultGoal}}, seed))
	for {
		move, now := play.Roll, play.Position().Situation()
		if now.Turn >= 20 || now.HoldWins() {
			move = play.Hold
		}
		if move(play.Position().Current()) != nil {
			return history.Game{
				Key: key, Started: time.Now(),
				Match: model.Match{Record: play.Record(), Seed: seed, Players: model.Players{{}, {Strategy: "hold-at-20"}}},
			}
		}
	}
}

// window is a store and its outbox, with all that a watcher has heard.
type window struct {
	*Outbox
	t     *testing.T
	store *storage.History

	mu    sync.Mutex
	heard []history.Delivery
}

func noBuiltIn() (string, error) { return "", errors.New("no port") }

func launch(t *testing.T, dir string, pace pace, builtIn func() (string, error)) *window {
	w := &window{t: t, store: storage.OpenHistory(dir, storage.HistoryOptions{})}
	w.Outbox = start(w.store, builtIn, false, pace)
	w.Watch(func(delivery history.Delivery) {
		w.mu.Lock()
		defer w.mu.Unlock()
		w.heard = append(w.heard, delivery)
	})
	t.Cleanup(w.quit)
	return w
}

func (w *window) quit() {
	w.Close()
	w.store.Waiting() // a read waits for the writes, which Close on a loaded machine might not
	w.store.Close()
}

func (w *window) finish(key history.Key, server string) {
	w.store.Finish(game(key), &history.Destination{Server: server})
}

// await returns the latest news of a record once it is in the given state, with
// a reason if it waits.
func (w *window) await(key history.Key, state history.DeliveryState) (latest history.Delivery) {
	w.t.Helper()
	eventually(w.t, string(key)+" is "+string(state), func() bool {
		w.mu.Lock()
		defer w.mu.Unlock()
		for _, delivery := range w.heard {
			if delivery.Key == key {
				latest = delivery
			}
		}
		return latest.State == state && (state != history.Waiting || latest.Reason != "")
	})
	return latest
}

func wantStored(t *testing.T, dir string, key history.Key, want history.DeliveryState) history.Delivery {
	t.Helper()
	reader := must(storage.ReadHistory(dir))
	defer reader.Close()
	games := must(reader.Overview())
	delivery := games[slices.IndexFunc(games, func(game history.Summary) bool { return game.Key == key })].Delivery
	if delivery.State != want {
		t.Errorf("stored %+v, want %s", delivery, want)
	}
	return delivery
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !holds(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("still waiting until %s", what)
		}
	}
}

// manner is what a server does once it has read a record, before it closes.
type manner func(*server, *net.TCPConn)

func says(line string) manner {
	return func(_ *server, conn *net.TCPConn) { _, _ = io.WriteString(conn, line) }
}

var (
	confirms = says("OK stored\n")
	closes   = says("")
	isBusy   = says("BUSY the disk is full\n")
	refuses  = says("ERROR line 3: no such move\n")
)

func resets(_ *server, conn *net.TCPConn) { _ = conn.SetLinger(0) }
func isSilent(s *server, _ *net.TCPConn)  { <-s.t.Context().Done() }

// server is a loopback server with a manner for each connection; the last one lasts.
type server struct {
	t    *testing.T
	addr string

	mu      sync.Mutex
	records []string
	times   []time.Time
}

func serve(t *testing.T, manners ...manner) *server {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	s := &server{t: t, addr: listener.Addr().String()}
	var running sync.WaitGroup
	running.Go(func() {
		for n := 0; ; n++ {
			conn, err := listener.Accept()
			if err != nil {
				return
			}
			running.Go(func() {
				defer conn.Close()
				record, _ := io.ReadAll(conn)
				s.mu.Lock()
				s.records, s.times = append(s.records, string(record)), append(s.times, time.Now())
				s.mu.Unlock()
				manners[min(n, len(manners)-1)](s, conn.(*net.TCPConn))
			})
		}
	})
	t.Cleanup(func() {
		listener.Close()
		running.Wait()
	})
	return s
}

func (s *server) got() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.records)
}

func (s *server) wantCount(want int) {
	s.t.Helper()
	if got := len(s.got()); got != want {
		s.t.Errorf("the server got %d records, want %d", got, want)
	}
}

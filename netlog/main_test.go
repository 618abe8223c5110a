package netlog

import (
	"context"
	"flag"
	"io"
	"net"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"go.uber.org/goleak"

	"pig/model"
)

func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "4502"); err != nil {
		panic(err)
	}
	// The fuzzer listens for signals, and leaves that goroutine behind.
	goleak.VerifyTestMain(m, goleak.IgnoreAnyFunction("os/signal.NotifyContext.func1"))
}

// plenty bounds a wait for something that must happen, however loaded the machine is.
const plenty = 30 * time.Second

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func sample(name string) string {
	return string(must(os.ReadFile(filepath.Join("testdata", name))))
}

func readText(text string) ([]Game, error) { return Read("f", strings.NewReader(text)) }

func record(goal int, first model.Seat, moves string) model.Record {
	return model.Record{Rules: model.Rules{Goal: goal}, First: first, Moves: must(model.ParseMoves(moves))}
}

// playedOut is the game that seed gives when both hold at 20.
func playedOut(seed model.Seed) model.Record {
	game := must(model.NewGame(record(model.DefaultGoal, 0, ""), seed))
	for {
		at, move := game.Position(), game.Roll
		if at.TurnTotal() >= 20 || at.Situation().HoldWins() {
			move = game.Hold
		}
		if move(at.Current()) != nil {
			return game.Record()
		}
	}
}

func wantIn(t *testing.T, got string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(got, part) {
			t.Errorf("%q lacks %q", got, part)
		}
	}
}

func wantRefusal(t *testing.T, err error, parts ...string) {
	t.Helper()
	if err == nil {
		t.Fatalf("no error, want one with %q", parts)
	}
	wantIn(t, err.Error(), parts...)
}

type testServer struct {
	*Server
	logMu  sync.Mutex
	logged strings.Builder
}

func (s *testServer) Write(text []byte) (int, error) {
	s.logMu.Lock()
	defer s.logMu.Unlock()
	return s.logged.Write(text)
}

func startServer(t testing.TB, dataDir string, limits limits) *testServer {
	t.Helper()
	s := &testServer{}
	limits.lastLines = plenty
	s.Server = must(listen("127.0.0.1:0", NewFolder(dataDir), s, limits))
	t.Cleanup(func() { s.stop(t) })
	return s
}

// stop gives the whole log.
func (s *testServer) stop(t testing.TB) string {
	t.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), plenty)
	defer cancel()
	if err := s.Shutdown(ctx); err != nil {
		t.Error(err)
	}
	return s.logged.String()
}

// open connects and writes text, and leaves the connection open.
func (s *testServer) open(t *testing.T, text string) *net.TCPConn {
	t.Helper()
	conn := must(net.Dial("tcp", s.Addr().String())).(*net.TCPConn)
	t.Cleanup(func() { conn.Close() })
	_ = conn.SetDeadline(time.Now().Add(plenty))
	must(io.WriteString(conn, text))
	return conn
}

// tell sends text, half-closes, and gives the reply.
func (s *testServer) tell(t *testing.T, text string) string {
	t.Helper()
	conn := s.open(t, text)
	defer conn.Close()
	_ = conn.CloseWrite()
	return replyOn(t, conn)
}

// replyOn reads one line and the clean close after it.
func replyOn(t *testing.T, conn net.Conn) string {
	t.Helper()
	reply, err := io.ReadAll(conn)
	if err != nil || strings.Count(string(reply), "\n") != 1 {
		t.Fatalf("the reply is %q, then %v", reply, err)
	}
	return string(reply)
}

// storedIn is the text of every file in the folder, hidden or not, in order of name.
func storedIn(folder *Folder) []string {
	entries, _ := os.ReadDir(folder.Path())
	var texts []string
	for _, entry := range entries {
		texts = append(texts, string(must(os.ReadFile(filepath.Join(folder.Path(), entry.Name())))))
	}
	return texts
}

// patient is Send for a machine that may stall.
var patient = sender{connect: plenty, write: plenty, reply: plenty}

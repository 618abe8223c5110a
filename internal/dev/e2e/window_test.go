//go:build linux && cgo

package e2e

import (
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"pig/internal/history"
	"pig/internal/storage"
	"pig/model"
	"pig/netlog"
)

// window is the real game on a real X server, played with xdotool.
type window struct {
	*process
	t                 *testing.T
	display, id, data string
}

func openWindow(t *testing.T, display, data string, args ...string) *window {
	t.Helper()
	return openWindowIn(t, nil, display, data, args...)
}

func openWindowIn(t *testing.T, env []string, display, data string, args ...string) *window {
	t.Helper()
	if testing.Short() {
		t.Skip("opens the real window")
	}
	w := &window{t: t, display: display, data: data}
	w.process = start(t, built(t, "pig"), append(env, "DISPLAY="+display), append(args, "--data", data)...)
	eventually(t, "the window", func() bool {
		id, _ := w.xdotool("search", "--all", "--onlyvisible", "--pid", strconv.Itoa(w.Process.Pid), "--name", "Pig")
		w.id = id
		return id != ""
	})
	return w
}

func (w *window) xdotool(args ...string) (string, error) {
	command := exec.Command("xdotool", args...)
	command.Env = append(os.Environ(), "DISPLAY="+w.display)
	output, err := command.Output()
	return strings.TrimSpace(string(output)), err
}

func (w *window) do(args ...string) {
	w.t.Helper()
	if _, err := w.xdotool(append([]string{"windowraise", w.id, "windowfocus", "--sync", w.id}, args...)...); err != nil {
		w.t.Fatalf("xdotool %v: %v\n%s", args, err, &w.stderr)
	}
}

// games is what the data folder holds, newest first.
func (w *window) games() (games []history.Game, deliveries []history.Delivery) {
	reader, err := storage.ReadHistory(w.data)
	if err != nil {
		w.t.Fatal(err)
	}
	defer reader.Close()
	overview, err := reader.Overview()
	if err != nil {
		w.t.Fatal(err)
	}
	for _, summary := range overview {
		game, err := reader.Game(summary.Key)
		if err != nil {
			w.t.Fatal(err)
		}
		games, deliveries = append(games, game), append(deliveries, summary.Delivery)
	}
	return games, deliveries
}

func (w *window) moves() string {
	if games, _ := w.games(); len(games) > 0 {
		return model.FormatMoves(games[0].Moves)
	}
	return ""
}

func (w *window) awaitMoves(want string) {
	w.t.Helper()
	eventually(w.t, "the moves "+want, func() bool {
		got := w.moves()
		if !strings.HasPrefix(want, got) {
			w.t.Fatalf("the moves are %s, want %s", got, want)
		}
		return got == want
	})
}

// quit presses Ctrl+Q. With the race detector built in, a clean exit also means that there was no race.
func (w *window) quit() {
	w.t.Helper()
	w.do("key", "ctrl+q")
	if code := w.end(0); code != 0 || w.stderr.String() != "" {
		w.t.Fatalf("exit %d\n%s", code, &w.stderr)
	}
}

const wholeGame = "../../../netlog/record/testdata/good/whole-game.txt"

// sampleGame is what the seed oink gives when both sides hold at 20.
func sampleGame(t testing.TB) model.Record {
	t.Helper()
	games, err := netlog.ReadPath(wholeGame)
	if err != nil {
		t.Fatal(err)
	}
	return games[0].Record
}

// playWholeGame makes the person's moves of the sample game from move number from on, by mouse and keys in turn.
func (w *window) playWholeGame(from int) (wire string) {
	w.t.Helper()
	sample := sampleGame(w.t)
	replay, _ := sample.Replay()
	letters := model.FormatMoves(sample.Moves)
	for i, event := range replay.Events {
		if i < from || event.Seat != 0 {
			continue
		}
		w.awaitMoves(letters[:i])
		key, x := "r", 100
		if event.Move.IsHold() {
			key, x = "h", 330
		}
		x += i * 4 % 120 // or two quick clicks would be a double click
		if i%2 == 0 {
			w.do("key", key)
		} else {
			w.do("mousemove", "--window", w.id, strconv.Itoa(x), "595", "click", "1")
		}
	}
	w.awaitMoves(letters)
	text, err := os.ReadFile(wholeGame)
	if err != nil {
		w.t.Fatal(err)
	}
	return string(text)
}

func expectOneRecord(t *testing.T, data, want string) {
	t.Helper()
	var files []string
	eventually(t, "the record", func() bool {
		files, _ = filepath.Glob(filepath.Join(data, "records", "*.txt"))
		return len(files) > 0
	})
	if got, _ := os.ReadFile(files[0]); len(files) != 1 || string(got) != want {
		t.Errorf("%d files; the first holds\n%s", len(files), got)
	}
}

func TestAWholeGameByMouseAndKeysArrivesAtAPigServer(t *testing.T) {
	serverData := t.TempDir()
	server, err := netlog.Listen("127.0.0.1:0", netlog.NewFolder(serverData), netlog.NewLogbook(io.Discard))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = server.Shutdown(t.Context()) }()

	w := openWindow(t, startDisplay(t), t.TempDir(), "--seed", "oink", "--pace", "0", "--server", server.Addr().String())
	expectOneRecord(t, serverData, w.playWholeGame(0))
	w.quit()
	if _, deliveries := w.games(); deliveries[0].State != history.Sent {
		t.Errorf("the delivery is %+v", deliveries[0])
	}
	if stray, _ := filepath.Glob(filepath.Join(w.home, ".config", "*")); len(stray) > 0 {
		t.Errorf("stored outside the data folder: %v", stray)
	}
}

func TestAGameKilledInTheComputersTurnGoesOnAndIsSavedHere(t *testing.T) {
	display, data := startDisplay(t), t.TempDir()
	killed := openWindow(t, display, data, "--seed", "oink", "--pace", "1m")
	killed.do("key", "r")
	killed.awaitMoves("1")
	killed.end(syscall.SIGKILL)

	w := openWindow(t, display, data, "--pace", "0")
	expectOneRecord(t, data, w.playWholeGame(1))
	if code := w.end(syscall.SIGTERM); code != 0 {
		t.Errorf("exit %d after SIGTERM\n%s", code, &w.stderr)
	}
}

func TestAServerThatOnlyReadsGetsTheDoneLineAndDoesNotHoldUpAQuit(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	w := openWindow(t, startDisplay(t), t.TempDir(), "--seed", "oink", "--pace", "0", "--done-line", "--server", listener.Addr().String())
	want := w.playWholeGame(0) + "DONE\n"

	connection, err := listener.Accept()
	if err != nil {
		t.Fatal(err)
	}
	defer connection.Close()
	if got, err := io.ReadAll(connection); string(got) != want {
		t.Errorf("got %q, %v", got, err)
	}
	w.quit()
	if _, deliveries := w.games(); deliveries[0].State != history.Unconfirmed {
		t.Errorf("the delivery is %+v", deliveries[0])
	}
}

func TestAHeldKeyRollsOnceAndAShortcutIsNoMove(t *testing.T) {
	w := openWindow(t, startDisplay(t), t.TempDir(), "--seed", "s85", "--pace", "1m")
	w.do("keydown", "r")
	w.awaitMoves("2")
	time.Sleep(1500 * time.Millisecond) // X repeats a key after two thirds of a second
	w.do("keyup", "r", "key", "ctrl+r", "key", "h")
	w.awaitMoves("2H")
	w.quit()
}

func TestASecondWindowStartsAGameOfItsOwn(t *testing.T) {
	display, data := startDisplay(t), t.TempDir()
	first := openWindow(t, display, data, "--seed", "s85", "--pace", "1m")
	first.do("key", "r")
	first.awaitMoves("2")

	second := openWindow(t, display, data, "--pace", "1m")
	second.do("key", "r")
	second.quit()
	first.quit()
	if games, _ := first.games(); len(games) != 2 || len(games[0].Moves) != 1 || games[1].Seed != "s85" || len(games[1].Moves) != 1 {
		t.Errorf("got %+v", games)
	}
}

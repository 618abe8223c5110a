package netlog

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	rt "pig/internal/dev/recordtest"
	"pig/internal/textfile"
)

func TestAGameEndsByItsWinningHoldOrDoneWithoutAClose(t *testing.T) {
	whole, opening := rt.Sample("good/whole-game.txt"), rt.Sample("good/opening.txt")
	for name, c := range map[string]struct{ sent, stored string }{
		"winning hold":        {whole, whole},
		"no last line end":    {strings.TrimSpace(whole), whole},
		"DONE for the hold":   {rt.Sample("good/done-after-winning-roll.txt"), whole},
		"DONE, unfinished":    {rt.Sample("good/typed.txt") + "done", opening},
		"only names are kept": {"# names: A, B\n# seed: oink\n" + whole, "# names: A, B\n" + whole},
	} {
		t.Run(name, func(t *testing.T) {
			server := startTestServer(t, standardLimits)
			rt.WantIn(t, replyOn(t, server.open(c.sent)), "OK ")
			server.wantStored(c.stored)
		})
	}
}

func TestAnUnfinishedGameIsStoredEachTime(t *testing.T) {
	server, opening := startTestServer(t, standardLimits), rt.Sample("good/opening.txt")
	for range 2 {
		rt.WantIn(t, server.post(opening), "OK 8 moves, 23 to 0, unfinished; stored as ", "_127.0.0.1_")
	}
	server.wantStored(opening, opening)
}

func TestAQuietSenderGetsItsGameStored(t *testing.T) {
	server := startTestServer(t, standardLimits)
	quiet, mute := server.open(strings.TrimSpace(rt.Sample("good/opening.txt"))), server.open("")
	server.awaitReading(2)
	server.pass(time.Minute + tick)
	rt.WantIn(t, replyOn(t, quiet), "OK 8 moves", "nothing came for 60 s")
	rt.WantIn(t, replyOn(t, mute), "ERROR line 1: ", "flush")
	server.wantStored(rt.Sample("good/opening.txt"))
}

func TestEachSilenceIsGrantedInFull(t *testing.T) {
	server, whole := startTestServer(t, standardLimits), rt.Sample("good/whole-game.txt")
	conn := server.open("")
	for piece := range slices.Chunk([]byte(whole), 500) {
		server.awaitReading(1)
		server.pass(time.Minute)
		server.send(conn, string(piece))
	}
	rt.WantIn(t, replyOn(t, conn), "OK 80 moves")
}

// However long a process is stopped, its timer then fires once, and may do so before any read.
func TestAPauseOfTheServerIsNotTheSendersSilence(t *testing.T) {
	server, whole := startTestServer(t, standardLimits), rt.Sample("good/whole-game.txt")
	conn := server.open(whole[:50])
	server.awaitReading(1)
	server.paused.Lock()
	server.send(conn, whole[50:100])
	server.awaitReading(1)
	server.pass(time.Minute - tick)
	server.send(conn, whole[100:])
	server.pass(tick)
	server.paused.Unlock()
	rt.WantIn(t, replyOn(t, conn), "OK 80 moves")
	server.wantStored(whole)
}

func TestAClientThatNeverReadsWorks(t *testing.T) {
	server := startTestServer(t, standardLimits)
	conn := server.open(rt.Sample("good/opening.txt"))
	server.awaitReading(1)
	conn.Close()
	rt.WantIn(t, server.stop(), "127.0.0.1 OK 8 moves")
	server.wantStored(rt.Sample("good/opening.txt"))
}

// Input that is unread at the close resets the connection.
func TestALateDoneIsReadBeforeTheServerCloses(t *testing.T) {
	server := startTestServer(t, standardLimits)
	conn := server.open(rt.Sample("good/whole-game.txt"))
	replyOn(t, conn)
	server.awaitReading(1)
	server.pass(standardLimits.drain)
	server.send(conn, "DONE\n")
	server.awaitReading(1)
	server.pass(standardLimits.drain + tick)
	server.await(func() bool { return server.seen.closed == 1 })
}

func TestAPanicIsLoggedAndEndsOnlyItsConnection(t *testing.T) {
	server := startTestServer(t, standardLimits)
	server.note(func() { server.beforeStore = sync.OnceFunc(func() { panic("oink") }) })
	rt.WantIn(t, server.post(rt.Sample("good/opening.txt")), "BUSY ")
	server.note(func() { server.beforeStore = func() {} })
	rt.WantIn(t, server.post(rt.Sample("good/opening.txt")), "OK ")
	rt.WantIn(t, server.stop(), "127.0.0.1 panic: oink", "receive.go")
}

func TestFailingToAcceptIsLoggedOnce(t *testing.T) {
	server := startTestServer(t, standardLimits)
	server.note(func() { server.acceptFails = 3 })
	server.open("").Close() // the server may have been waiting for this one already
	rt.WantIn(t, server.post(rt.Sample("good/opening.txt")), "OK ")
	if log := server.stop(); strings.Count(log, "cannot accept a connection: "+syscall.EMFILE.Error()) != 1 {
		t.Errorf("the log is %q", log)
	}
}

func TestASecondGameOnAConnectionIsNotDroppedInSilence(t *testing.T) {
	server := startTestServer(t, standardLimits)
	rt.WantIn(t, server.post(rt.Sample("good/two-games.txt")), "OK 80 moves", "one game")
}

func TestARefusalIsAnsweredAtOnceAndLoggedOnOneLine(t *testing.T) {
	server := startTestServer(t, standardLimits)
	refusals := map[string]string{
		rt.Sample("bad/scores-swapped.txt"):              "ERROR line 5: expected 11:0:1:0:ROLL:1",
		rt.Sample("good/goal-10.txt"):                    "ERROR line 1: the game is to 10",
		"# goal: 100, big-pig\n0:0:0:0:ROLL:2:2\nDONE\n": "ERROR line 1: the game is to 100, big-pig",
		"DONE\n":                    "ERROR line 1: there are no moves",
		"POST / HTTP/1.1\r\n":       "ERROR line 1: this is a web request",
		"0:0:0:0:\x1b]0;\u202e\a\n": `\x1b]0`,
		strings.Repeat("x", 1025):   "ERROR line 1: the line is longer than 1024 bytes",
		strings.Repeat("0:0:0:0:END\n0:0:1:0:END\n", 11000): "the record is larger than 262144 bytes",
	}
	for text, want := range refusals {
		conn := server.open(text)
		rt.WantIn(t, replyOn(t, conn), want)
		conn.Close()
	}
	log := server.stop()
	if flat := strings.ReplaceAll(log, "\n", ""); strings.Count(log, "\n") != len(refusals) || textfile.Printable(flat) != flat {
		t.Errorf("the log is %q", log)
	}
	if _, err := os.Stat(filepath.Dir(server.disk.Path())); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("a data folder was made with nothing to store: %v", err)
	}
}

func TestADiskThatFailsIsBusyUntilItMends(t *testing.T) {
	server := startTestServer(t, standardLimits)
	rt.Must(0, os.Mkdir(filepath.Dir(server.disk.Path()), 0o700))
	rt.Must(0, os.WriteFile(server.disk.Path(), nil, 0o644))
	if reply := server.post(rt.Sample("good/whole-game.txt")); !strings.HasPrefix(reply, "BUSY ") || strings.Contains(reply, server.disk.Path()) {
		t.Errorf("got %q", reply)
	}
	rt.Must(0, os.Remove(server.disk.Path()))
	rt.WantIn(t, server.post(rt.Sample("good/whole-game.txt")), "OK ")
}

func TestDyingBetweenReadingAndSavingIsNoDelivery(t *testing.T) {
	server := startTestServer(t, standardLimits)
	defer server.slowDisk()()
	conn := server.open(rt.Sample("good/whole-game.txt"))
	server.await(func() bool { return server.seen.storing == 1 })
	server.last.Close() // as the system does for a dead process
	if reply, err := io.ReadAll(conn); err == nil {
		t.Errorf("got %q and a clean close", reply)
	}
}

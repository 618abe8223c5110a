package netlog

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

func (s *testServer) wantStored(t *testing.T, want ...string) {
	t.Helper()
	if got := storedIn(s.folder); !slices.Equal(got, want) {
		t.Errorf("stored %q, want %q", got, want)
	}
}

func (s *testServer) awaitVisit(t *testing.T, ready func(*visit) bool) {
	t.Helper()
	for deadline := time.Now().Add(plenty); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		s.mu.Lock()
		found := slices.ContainsFunc(s.visits, ready)
		s.mu.Unlock()
		if found {
			return
		}
	}
	t.Fatal("the server never had such a connection")
}

func anyVisit(*visit) bool { return true }

func TestAGameEndsByItsWinningHoldOrDoneWithoutAClose(t *testing.T) {
	whole, opening := sample("good/whole-game.txt"), sample("good/opening.txt")
	for name, c := range map[string]struct{ sent, stored string }{
		"winning hold":        {whole, whole},
		"no last line end":    {strings.TrimSpace(whole), whole},
		"CR":                  {disguises["CR"](whole), whole},
		"UTF-16":              {disguises["UTF-16BE unmarked"](whole), whole},
		"DONE for the hold":   {sample("good/done-after-winning-roll.txt"), whole},
		"DONE, unfinished":    {sample("good/typed.txt") + "done", opening},
		"notes are not moves": {"# names: A, B\n# seed: oink\n" + whole, whole},
	} {
		t.Run(name, func(t *testing.T) {
			server := startServer(t, t.TempDir(), standardLimits)
			wantIn(t, replyOn(t, server.open(t, c.sent)), "OK ")
			server.wantStored(t, c.stored)
		})
	}
}

func TestAnUnfinishedGameIsStoredEachTime(t *testing.T) {
	server, opening := startServer(t, t.TempDir(), standardLimits), sample("good/opening.txt")
	for range 2 {
		wantIn(t, server.tell(t, opening), "OK 8 moves, 23 to 0, unfinished; stored as ", "_127.0.0.1_")
	}
	server.wantStored(t, opening, opening)
}

func TestAQuietSenderGetsItsGameStored(t *testing.T) {
	limits := standardLimits
	limits.idle = time.Second
	server := startServer(t, t.TempDir(), limits)
	quiet, mute := server.open(t, strings.TrimSpace(sample("good/opening.txt"))), server.open(t, "")
	wantIn(t, replyOn(t, quiet), "OK 8 moves", "nothing came for 1 s")
	wantIn(t, replyOn(t, mute), "ERROR line 1: ", "flush")
	server.wantStored(t, sample("good/opening.txt"))
}

func TestAClientThatNeverReadsWorks(t *testing.T) {
	server := startServer(t, t.TempDir(), standardLimits)
	conn := server.open(t, sample("good/opening.txt"))
	server.awaitVisit(t, anyVisit)
	conn.Close()
	wantIn(t, server.stop(t), "127.0.0.1 OK 8 moves")
	server.wantStored(t, sample("good/opening.txt"))
}

func TestALateDoneCausesNoReset(t *testing.T) {
	limits := standardLimits
	limits.drain = plenty
	server := startServer(t, t.TempDir(), limits)
	conn := server.open(t, sample("good/whole-game.txt"))
	replyOn(t, conn)
	for _, letter := range "DONE\n" { // a reset would fail a later write
		time.Sleep(10 * time.Millisecond)
		if _, err := io.WriteString(conn, string(letter)); err != nil {
			t.Fatal(err)
		}
	}
}

func TestASecondGameOnAConnectionIsNotDroppedInSilence(t *testing.T) {
	server := startServer(t, t.TempDir(), standardLimits)
	wantIn(t, server.tell(t, sample("good/two-games.txt")), "OK 80 moves", "one game")
}

func TestARefusalIsAnsweredAtOnceAndLoggedOnOneLine(t *testing.T) {
	dataDir := filepath.Join(t.TempDir(), "data")
	server := startServer(t, dataDir, standardLimits)
	refusals := map[string]string{
		sample("bad/scores-swapped.txt"):                    "ERROR line 5: expected 11:0:1:0:ROLL:1",
		sample("good/goal-10.txt"):                          "ERROR line 1: the game is to 10",
		"DONE\n":                                            "ERROR line 1: there are no moves",
		"POST / HTTP/1.1\r\n":                               "ERROR line 1: this is a web request",
		"0:0:0:0:\x1b]0;\u202e\a\n":                         `\x1b]0`,
		strings.Repeat("x", 1025):                           "ERROR line 1: the line is longer than 1024 bytes",
		strings.Repeat("0:0:0:0:END\n0:0:1:0:END\n", 11000): "the record is larger than 262144 bytes",
	}
	for text, want := range refusals {
		conn := server.open(t, text)
		wantIn(t, replyOn(t, conn), want)
		conn.Close()
	}
	log := server.stop(t)
	if flat := strings.ReplaceAll(log, "\n", ""); strings.Count(log, "\n") != len(refusals) || Printable(flat) != flat {
		t.Errorf("the log is %q", log)
	}
	if _, err := os.Stat(dataDir); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("a data folder was made with nothing to store: %v", err)
	}
}

func TestADiskThatFailsIsBusyUntilItMends(t *testing.T) {
	server := startServer(t, t.TempDir(), standardLimits)
	must(0, os.WriteFile(server.folder.Path(), nil, 0o644))
	if reply := server.tell(t, sample("good/whole-game.txt")); !strings.HasPrefix(reply, "BUSY ") || strings.Contains(reply, server.folder.Path()) {
		t.Errorf("got %q", reply)
	}
	must(0, os.Remove(server.folder.Path()))
	wantIn(t, server.tell(t, sample("good/whole-game.txt")), "OK ")
}

func TestDyingBetweenReadingAndSavingIsNoDelivery(t *testing.T) {
	server := startServer(t, t.TempDir(), standardLimits)
	server.folder.publishing.Lock() // as a slow disk would
	defer server.folder.publishing.Unlock()
	receipt := make(chan Receipt)
	go func() { receipt <- patient.send(t.Context(), server.Addr().String(), playedOut("oink"), false) }()
	server.awaitVisit(t, func(v *visit) bool { return v.saving.Load() })
	if early := must(filepath.Glob(filepath.Join(server.folder.Path(), "*.txt"))); early != nil {
		t.Errorf("%q has its name too early", early)
	}
	server.mu.Lock()
	server.visits[0].conn.Close() // as the system does for a dead process
	server.mu.Unlock()
	if got := <-receipt; got.Outcome != Failed {
		t.Errorf("got %+v", got)
	}
}

func TestAnIPv6SenderIsNamedWithoutColons(t *testing.T) {
	server, err := Listen("[::1]:0", NewFolder(t.TempDir()), nil)
	if err != nil {
		t.Skip("no IPv6 here: ", err)
	}
	patient.send(t.Context(), server.Addr().String(), playedOut("oink"), false)
	must(0, server.Shutdown(t.Context()))
	games := must(ReadPath(server.folder.Path()))
	if games[0].Sender != "::1" || strings.Contains(filepath.Base(games[0].Source), ":") {
		t.Errorf("got %s from %q", games[0].Source, games[0].Sender)
	}
}

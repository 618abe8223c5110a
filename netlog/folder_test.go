package netlog

import (
	"os"
	"path/filepath"
	"strconv"
	"sync"
	"testing"
	"time"

	"pig/model"
)

func TestAFinishedGameIsStoredOnceAcrossServersAndRestarts(t *testing.T) {
	const games = 20
	dataDir := t.TempDir()
	for range 2 {
		servers := []*testServer{startServer(t, dataDir, standardLimits), startServer(t, dataDir, standardLimits)}
		var senders sync.WaitGroup
		for i := range 4 * games {
			senders.Go(func() {
				game := playedOut(model.Seed(strconv.Itoa(i / 4)))
				if got := patient.send(t.Context(), servers[i%2].Addr().String(), game, i%4 == 0); got.Outcome != Accepted {
					t.Errorf("got %+v", got)
				}
			})
		}
		senders.Wait()
		for _, server := range servers {
			server.stop(t)
		}
		if got := len(storedIn(NewFolder(dataDir))); got != games {
			t.Fatalf("%d files for %d games", got, games)
		}
	}
}

func TestTheSameGameFromAnotherHostIsStoredToo(t *testing.T) {
	server, game := Server{folder: NewFolder(t.TempDir())}, Game{Record: playedOut("oink")}
	wantIn(t, must(server.keep("192.0.2.1", game)), "; stored as ")
	wantIn(t, must(server.keep("2001:db8::1", game)), "; stored as ", "_2001-db8--1_")
	wantIn(t, must(server.keep("192.0.2.1", game)), "; already stored as ", "_192.0.2.1_")
}

func TestAGameWhoseFileWasTakenAwayIsStoredAgain(t *testing.T) {
	server, whole := startServer(t, t.TempDir(), standardLimits), sample("good/whole-game.txt")
	server.tell(t, whole)
	must(0, os.RemoveAll(server.folder.Path()))
	wantIn(t, server.tell(t, whole), "OK ")
	server.wantStored(t, whole)
}

func TestALobbyGameIsKeptOnceForItsID(t *testing.T) {
	dataDir, ended := t.TempDir(), time.Date(2026, 3, 4, 15, 6, 7, 0, time.Local)
	game := Game{Record: record(50, 0, "14"), Names: [2]string{"Pink", "Teal"}, Seed: "oink", Hash: model.Seed("oink").Hash()}
	game.Record.Forfeit = model.Forfeit{Reason: model.Claimed, Loser: 1}
	for i, id := range []string{"a", "../b", "a"} {
		must(0, NewFolder(dataDir).Keep(id, ended.Add(time.Duration(i)*time.Hour), game))
	}
	games := must(ReadPath(NewFolder(dataDir).Path()))
	game.Sender = "lobby"
	if len(games) != 2 || !sameGame(games[0], game) {
		t.Fatalf("got %+v", games)
	}
	wantIn(t, games[0].Source, "2026-03-04_15-06-07.000_lobby_")
}

func TestADraftLeftByACrashIsClearedOnceItIsOld(t *testing.T) {
	folder := NewFolder(t.TempDir())
	old, recent := must(folder.writeDraft([]byte("0:0"))), must(folder.writeDraft([]byte("0:0")))
	must(0, os.Chtimes(old, time.Time{}, time.Now().Add(-2*staleDraftAge)))
	must(0, folder.Keep("a", time.Now(), Game{Record: playedOut("oink")}))
	if drafts := must(filepath.Glob(filepath.Join(folder.Path(), draftPrefix+"*"))); len(drafts) != 1 || drafts[0] != recent {
		t.Errorf("the drafts are %q", drafts)
	}
	if games, err := ReadPath(folder.Path()); len(games) != 1 || err != nil {
		t.Errorf("got %d games, %v", len(games), err)
	}
}

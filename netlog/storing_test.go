package netlog

import (
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	rt "pig/internal/dev/recordtest"
	"pig/model"
	"pig/netlog/record"
)

func TestALobbyGameIsKeptOnceForItsID(t *testing.T) {
	dataDir, ended := t.TempDir(), time.Date(2026, 3, 4, 15, 6, 7, 0, time.Local)
	game := record.Game{
		Hash:  model.Seed("oink").Hash(),
		Match: model.Match{Record: rt.Record(50, 0, "14"), Seed: "oink", Players: model.Players{{Name: "Pink"}, {Name: "Teal"}}},
	}
	game.Forfeit = model.Forfeit{Reason: model.Claimed, Loser: 1}
	for i, id := range []string{"a", "../b", "a"} {
		rt.Must(0, NewFolder(dataDir).Keep(id, ended.Add(time.Duration(i)*time.Hour), game))
	}
	games := rt.Must(ReadPath(NewFolder(dataDir).Path()))
	game.Sender, game.Stored = "lobby", ended
	if len(games) != 2 || !sameGame(games[0], game) {
		t.Fatalf("got %+v", games)
	}
	rt.WantIn(t, games[0].Source, "2026-03-04_15-06-07.000_lobby_")
}

func TestASentGameIsStoredByteForByte(t *testing.T) {
	folder := NewFolder(t.TempDir())
	server := startServer(t, folder)
	// A stalled machine may make it Silent. The wait for the server's end covers that.
	if got := Send(t.Context(), server.Addr().String(), "", rt.PlayedOut("oink"), true); got.Outcome != Silent {
		rt.WantIn(t, fmt.Sprint(got), "{accepted the server has it: 80 moves")
	}
	rt.Must(0, server.Shutdown(t.Context()))
	if got := rt.StoredIn(folder.Path()); !slices.Equal(got, []string{rt.Sample("good/whole-game.txt")}) {
		t.Errorf("stored %q", got)
	}
}

func TestAFinishedGameIsStoredOnceAcrossServersAndRestarts(t *testing.T) {
	const games = 20
	dataDir := t.TempDir()
	for range 2 {
		servers := []*Server{startServer(t, NewFolder(dataDir)), startServer(t, NewFolder(dataDir))}
		var senders sync.WaitGroup
		for i := range 4 * games {
			senders.Go(func() {
				rt.WantIn(t, post(servers[i%2], wire(rt.PlayedOut(model.Seed(strconv.Itoa(i/4))))), "OK ")
			})
		}
		senders.Wait()
		if got := len(rt.StoredIn(NewFolder(dataDir).Path())); got != games {
			t.Fatalf("%d files for %d games", got, games)
		}
	}
}

func TestOKMeansThatTheFileIsThereWhateverWasDeleted(t *testing.T) {
	dataDir, whole := t.TempDir(), rt.Sample("good/whole-game.txt")
	folder := NewFolder(dataDir)
	server := startServer(t, folder)
	post(server, whole)
	for _, deleted := range []string{folder.Path(), dataDir} {
		rt.Must(0, os.RemoveAll(deleted))
		rt.WantIn(t, post(server, whole), "OK ", "; stored as ")
		if got := rt.StoredIn(folder.Path()); !slices.Equal(got, []string{whole}) {
			t.Errorf("without %s: stored %q", deleted, got)
		}
	}
}

func TestAGameInAnyEncodingIsStoredClean(t *testing.T) {
	whole := rt.Sample("good/whole-game.txt")
	utf16 := rt.Must(unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(whole))
	for name, text := range map[string]string{"CR": strings.ReplaceAll(whole, "\n", "\r"), "UTF-16BE": utf16} {
		folder := NewFolder(t.TempDir())
		conn := rt.Must(net.Dial("tcp", startServer(t, folder).Addr().String()))
		rt.Must(io.WriteString(conn, text)) // and no close
		rt.WantIn(t, string(rt.Must(io.ReadAll(conn))), "OK ")
		conn.Close()
		if got := rt.StoredIn(folder.Path()); !slices.Equal(got, []string{whole}) {
			t.Errorf("%s: stored %q", name, got)
		}
	}
}

func TestAnIPv6SenderIsNamedWithoutColons(t *testing.T) {
	folder := NewFolder(t.TempDir())
	server, err := Listen("[::1]:0", folder, NewLogbook(io.Discard))
	if err != nil {
		t.Skip("no IPv6 here: ", err)
	}
	post(server, rt.Sample("good/opening.txt"))
	rt.Must(0, server.Shutdown(t.Context()))
	games := rt.Must(ReadPath(folder.Path()))
	if games[0].Sender != "::1" || strings.Contains(filepath.Base(games[0].Source), ":") {
		t.Errorf("got %s from %q", games[0].Source, games[0].Sender)
	}
}

func TestAPortInUseGetsAPlainMessage(t *testing.T) {
	folder := NewFolder(t.TempDir())
	taken := startServer(t, folder).Addr().String()
	_, err := Listen(taken, folder, NewLogbook(io.Discard))
	rt.WantRefusal(t, err, taken, "already in use", "another port")
}

func TestANameSentWithAGameIsKept(t *testing.T) {
	folder := NewFolder(t.TempDir())
	server := startServer(t, folder)
	for _, name := range []string{"Pink and Teal, =1", "Pink and Teal, =1", "Salt and Pepper"} {
		if receipt := Send(t.Context(), server.Addr().String(), name, rt.PlayedOut("oink"), false); receipt.Outcome != Accepted && receipt.Outcome != Silent {
			t.Fatal(receipt.Reason)
		}
	}
	rt.Must(0, server.Shutdown(t.Context()))
	var names []string
	for _, game := range rt.Must(ReadPath(folder.Path())) {
		names = append(names, game.Players[0].Name+"|"+game.Players[1].Name)
		if time.Since(game.Stored).Abs() > time.Hour {
			t.Errorf("it was stored at %v", game.Stored)
		}
	}
	slices.Sort(names)
	if !slices.Equal(names, []string{"Pink and Teal, =1|", "Salt and Pepper|"}) {
		t.Errorf("stored %q", names)
	}
}

package storage

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"

	"pig/internal/host/lobby"
	"pig/internal/storage/sqlite"
)

// filled is a data folder with a hundred games, on which spoil has been run.
func filled(t *testing.T, spoil string) (dir string) {
	dir = t.TempDir()
	db := openLobby(t, dir)
	games := make([]lobby.Saved, 100)
	for i := range games {
		games[i] = waitingGame(i + 1)
	}
	must(0, db.Save(games...))
	if err := db.file.Use(func(file *sqlite.DB) error { _, err := file.Exec(spoil); return err }); err != nil {
		t.Fatal(err)
	}
	must(0, db.Close())
	return dir
}

func TestABadRowCostsOnlyItsOwnGame(t *testing.T) {
	for _, damage := range []string{"moves = 'X'", "players = '[{'", `players = '[{"token":"AB"}]'`, "archived = 7", "dice = ''", "dropouts = '7'", "players = '[{},{},{},{},{},{},{}]'"} {
		db := openLobby(t, filled(t, "UPDATE games SET "+damage+" WHERE number = 100"))
		games, err := db.Load()
		bad := slices.DeleteFunc(slices.Clone(games), func(game lobby.Stored) bool { return game.Fault == nil })
		if errors.Join(err, db.Close()) != nil || len(games) != 100 || len(bad) != 1 || bad[0].ID != "GAME100" || bad[0].Number != 100 {
			t.Errorf("%s: %d games, %v, %v", damage, len(games), bad, err)
		}
	}
}

func TestAZeroedIndexHealsWithNoGameLost(t *testing.T) {
	released := t.TempDir()
	must(0, os.WriteFile(filepath.Join(released, "lobby.db"), must(os.ReadFile("testdata/1.0.0/lobby.db")), 0o600))
	for dir, games := range map[string]int{filled(t, "SELECT 1"): 100, released: 5} {
		const pageSize, indexPage = 4096, 3
		file := must(os.OpenFile(filepath.Join(dir, "lobby.db"), os.O_WRONLY, 0))
		must(file.WriteAt(make([]byte, pageSize), (indexPage-1)*pageSize))
		must(0, file.Close())

		var rescues []sqlite.Rescue
		db := must(OpenLobby(dir, func(rescue sqlite.Rescue) { rescues = append(rescues, rescue) }, nil))
		before := len(loaded(t, db))
		must(0, db.Save(waitingGame(101)))
		if after := len(loaded(t, db)); before != games || after != games+1 || len(rescues) != 1 || !rescues[0].Whole {
			t.Errorf("%d games became %d, after %+v", before, after, rescues)
		}
		must(0, db.Close())
	}
}

func TestADeletedFolderIsMadeAgainWithEveryGame(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows does not delete an open file")
	}
	dir := filepath.Join(t.TempDir(), "data")
	db := openLobby(t, dir)
	must(0, errors.Join(db.Save(waitingGame(1)), os.RemoveAll(dir), db.Save(waitingGame(2)), db.Close()))
	db = openLobby(t, dir)
	defer db.Close()
	if games := loaded(t, db); len(games) != 2 {
		t.Errorf("got %v", games)
	}
}

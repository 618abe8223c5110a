package lobbydb

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"sync"
	"testing"
	"time"

	"pig/internal/host/lobby"
	"pig/model"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func waiting(number int) lobby.Saved {
	return lobby.Saved{
		ID: fmt.Sprint("GAME", number), Number: int64(number), Seed: "oink", Changed: time.UnixMilli(1e12), Previous: "OLDER",
		Record:  model.Record{Rules: model.Rules{Goal: 50}, Moves: []model.Move{}},
		Players: [2]lobby.Player{{Name: `'); DROP TABLE games; -- 豚`, TokenHash: lobby.Token("pink").Hash()}},
	}
}

func TestEverythingThatChangesInAGameComesBack(t *testing.T) {
	dir, game := t.TempDir(), waiting(1)
	db := must(Open(dir))
	must(0, db.Save(game, waiting(2)))
	game.Record.First, game.Record.Moves = 1, must(model.ParseMoves("36H1"))
	game.Record.Forfeit = model.Forfeit{Reason: model.Claimed, Loser: 1}
	game.Players[0].WantsRematch = true
	game.Players[1] = lobby.Player{Name: "007", TokenHash: lobby.Token("teal").Hash(), WantsRematch: true}
	game.Next, game.Archived, game.Changed = "NEWER", true, time.UnixMilli(2e12)
	must(0, errors.Join(db.Save(game), db.Delete("GAME2"), db.Close()))
	if err := db.Save(game); !errors.Is(err, errClosed) {
		t.Errorf("after closing: %v", err)
	}

	db = must(Open(dir))
	defer db.Close()
	if got := must(db.Load()); !reflect.DeepEqual(got, []lobby.Saved{game}) {
		t.Errorf("got %+v\nwant %+v", got, game)
	}
}

func TestManySaveAtOnceAndAFailedSaveStoresNothing(t *testing.T) {
	db := must(Open(t.TempDir()))
	defer db.Close()
	var all sync.WaitGroup
	for number := range 200 {
		all.Go(func() { must(0, db.Save(waiting(number))) })
	}
	all.Wait()
	clash := waiting(301)
	clash.ID = "GAME1"
	if err := db.Save(waiting(300), clash); err == nil || len(must(db.Load())) != 200 {
		t.Errorf("%d are stored: %v", len(must(db.Load())), err)
	}
}

func TestASecondLobbyOnOneFolderIsRefused(t *testing.T) {
	dir := t.TempDir()
	db := must(Open(dir))
	defer db.Close()
	if _, err := Open(dir); !errors.Is(err, ErrInUse) {
		t.Errorf("got %v", err)
	}
}

func TestADamagedFileIsSetAside(t *testing.T) {
	for kind, damage := range map[string]func(dir string){
		"junk": func(dir string) { must(0, os.WriteFile(filepath.Join(dir, "lobby.db"), []byte("oink"), 0o600)) },
		"a bad row": func(dir string) {
			db := must(Open(dir))
			must(0, db.Save(waiting(1)))
			must(db.file.Exec("UPDATE games SET moves = 'X'"))
			db.Close()
		},
	} {
		dir := t.TempDir()
		damage(dir)
		db := must(Open(dir))
		games, err := db.Load()
		_, missing := os.Stat(db.SetAside())
		if err = errors.Join(err, missing, db.Save(waiting(1)), db.Close()); err != nil || len(games) != 0 {
			t.Errorf("%s: %v, %v", kind, games, err)
		}
	}
}

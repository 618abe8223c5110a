package lobbydb

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"sync"
	"testing"
	"time"

	"pig/internal/host/groupcommit"
	"pig/internal/host/lobby"
	"pig/model"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// open expects a sound file.
func open(t *testing.T, dir string) *DB {
	return must(Open(dir, func(rescue Rescue) { t.Errorf("rescued %+v", rescue) }))
}

func loaded(t *testing.T, db *DB) []lobby.Saved {
	t.Helper()
	games, unreadable, err := db.Load()
	if err != nil || len(unreadable) > 0 {
		t.Fatalf("unreadable: %v, %v", unreadable, err)
	}
	return games
}

func waiting(number int) lobby.Saved {
	return lobby.Saved{
		ID: fmt.Sprint("GAME", number), Number: int64(number), Seed: "oink", Changed: time.UnixMilli(1e12), Previous: "OLDER",
		Record:  model.Record{Rules: model.Rules{Goal: 50}, Moves: []model.Move{}},
		Players: []lobby.Player{{Name: `'); DROP TABLE games; -- 豚`, TokenHash: lobby.Token("pink").Hash()}, {}},
		Address: "192.168.1.31",
	}
}

func TestEverythingThatChangesInAGameComesBack(t *testing.T) {
	dir, game := t.TempDir(), waiting(1)
	db := open(t, dir)
	must(0, db.Save(game, waiting(2)))
	game.Record.First, game.Record.Moves = 1, must(model.ParseMoves("36H1"))
	game.Record.Forfeit = model.Forfeit{Reason: model.Claimed, Loser: 1}
	game.Players[0].Rematch = lobby.Offered
	game.Players[1] = lobby.Player{Name: "007", TokenHash: lobby.Token("teal").Hash(), KeyHash: lobby.Token("key").Hash(), Rematch: lobby.Declined}
	game.Version, game.Missed = 7, true
	game.Next, game.Archived, game.Changed = "NEWER", true, time.UnixMilli(2e12)
	must(0, errors.Join(db.Save(game), db.Delete("GAME2"), db.Close()))
	if err := db.Save(game); !errors.Is(err, groupcommit.ErrClosed) {
		t.Errorf("after closing: %v", err)
	}

	db = open(t, dir)
	defer db.Close()
	if got := loaded(t, db); !reflect.DeepEqual(got, []lobby.Saved{game}) {
		t.Errorf("got %+v\nwant %+v", got, game)
	}
}

func TestSeatsDiceHeadStartsAndDropoutsComeBack(t *testing.T) {
	db, game := open(t, t.TempDir()), waiting(1)
	defer db.Close()
	game.Record.Rules = model.Rules{Goal: 50, Dice: model.BigPig, HeadStarts: [model.MaxSeats]int{0, 0, 0, 9}}.WithSeats(4)
	game.Players = append(game.Players, lobby.Player{Computer: "easy"}, lobby.Player{Computer: "hold-at-25"})
	must(0, db.Save(game))
	// As after an early start and some play.
	game.Record.Rules = model.Rules{Goal: 50, Dice: model.BigPig, HeadStarts: [model.MaxSeats]int{0, 0, 9}}.WithSeats(3)
	game.Players = slices.Delete(game.Players, 1, 2)
	game.Record.Moves = must(model.BigPig.ParseMoves("11 36 H"))
	game.Record.Dropouts = []model.Dropout{{Forfeit: model.Forfeit{Reason: model.Resigned, Loser: 2}, AfterMoves: 1}}
	must(0, db.Save(game))
	if got := loaded(t, db); !reflect.DeepEqual(got, []lobby.Saved{game}) {
		t.Errorf("got %+v\nwant %+v", got, game)
	}
}

func TestManySaveAtOnceAndAFailedSaveStoresNothing(t *testing.T) {
	db := open(t, t.TempDir())
	defer db.Close()
	var all sync.WaitGroup
	for number := range 200 {
		all.Go(func() { must(0, db.Save(waiting(number))) })
	}
	all.Wait()
	clash := waiting(301)
	clash.ID = "GAME1"
	if err := db.Save(waiting(300), clash); err == nil || len(loaded(t, db)) != 200 {
		t.Errorf("%d are stored: %v", len(loaded(t, db)), err)
	}
}

func TestASecondLobbyOnOneFolderIsRefused(t *testing.T) {
	dir := t.TempDir()
	db := open(t, dir)
	defer db.Close()
	if _, err := Open(dir, nil); !errors.Is(err, ErrInUse) {
		t.Errorf("got %v", err)
	}
}

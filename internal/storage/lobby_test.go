package storage

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"sync"
	"testing"
	"time"

	"pig/internal/host/lobby"
	"pig/internal/host/room"
	"pig/internal/storage/sqlite"
	"pig/model"
)

// openLobby expects a sound file.
func openLobby(t *testing.T, dir string) *Lobby {
	return must(OpenLobby(dir, func(rescue sqlite.Rescue) { t.Errorf("rescued %+v", rescue) }, func() {}))
}

func loaded(t *testing.T, db *Lobby) (games []lobby.Saved) {
	t.Helper()
	for _, game := range must(db.Load()) {
		games = append(games, must(game.Saved, game.Fault))
	}
	return games
}

func waitingGame(number int) lobby.Saved {
	return lobby.Saved{
		ID: fmt.Sprint("GAME", number), Number: int64(number), Changed: time.UnixMilli(1e12), Previous: "OLDER",
		Match: model.Match{
			Record: model.Record{Rules: model.Rules{Goal: 50}, Moves: []model.Move{}}, Seed: "oink",
			Players: model.Players{{Name: `'); DROP TABLE games; -- 豚`}, {}},
		},
		Seats:   []lobby.Seat{{Token: room.Token("pink").Hash()}, {}},
		Address: "192.168.1.31",
	}
}

func TestEverythingThatChangesInAGameComesBack(t *testing.T) {
	dir, game := t.TempDir(), waitingGame(1)
	db := openLobby(t, dir)
	must(0, db.Save(game, waitingGame(2)))
	game.First, game.Moves = 1, must(model.Classic.ParseMoves("36H1"))
	game.Forfeit = model.Forfeit{Reason: model.Claimed, Loser: 1}
	game.Seats[0].Rematch = lobby.Offered
	game.Players[1].Name = "007"
	game.Seats[1] = lobby.Seat{Token: room.Token("teal").Hash(), Key: room.Token("key").Hash(), Rematch: lobby.Declined}
	game.Version, game.Paused, game.Expired = 7, true, true
	game.Next, game.Archived, game.Changed = "NEWER", true, time.UnixMilli(2e12)
	must(0, errors.Join(db.Save(game), db.Delete("GAME2"), db.Close()))
	if err := db.Save(game); !errors.Is(err, ErrClosed) {
		t.Errorf("after closing: %v", err)
	}

	db = openLobby(t, dir)
	defer db.Close()
	if got := loaded(t, db); !reflect.DeepEqual(got, []lobby.Saved{game}) {
		t.Errorf("got %+v\nwant %+v", got, game)
	}
}

func TestSeatsDiceHeadStartsAndDropoutsComeBack(t *testing.T) {
	db, game := openLobby(t, t.TempDir()), waitingGame(1)
	defer db.Close()
	variant := must(model.ParseVariant("sides 20, bad 3 17, safe 2, last turn"))
	game.Rules = model.Rules{Goal: 50, Variant: variant, HeadStarts: [model.MaxSeats]int{0, 0, 0, 9}}.WithSeats(4)
	game.Players = append(game.Players, model.Player{Strategy: "easy"}, model.Player{Strategy: "hold-at-25"})
	game.Seats = append(game.Seats, lobby.Seat{}, lobby.Seat{})
	must(0, db.Save(game))
	// As after an early start and some play.
	game.Rules = model.Rules{Goal: 50, Variant: variant, HeadStarts: [model.MaxSeats]int{0, 0, 9}}.WithSeats(3)
	game.Players, game.Seats = slices.Delete(game.Players, 1, 2), game.Seats[:3]
	game.Moves = must(variant.ParseMoves("11 k9a H"))
	game.Dropouts = []model.Dropout{{Forfeit: model.Forfeit{Reason: model.Resigned, Loser: 2}, AfterMoves: 1}}
	must(0, db.Save(game))
	if got := loaded(t, db); !reflect.DeepEqual(got, []lobby.Saved{game}) {
		t.Errorf("got %+v\nwant %+v", got, game)
	}
}

func TestManySaveAtOnceAndAFailedSaveStoresNothing(t *testing.T) {
	db := openLobby(t, t.TempDir())
	defer db.Close()
	var all sync.WaitGroup
	for number := range 200 {
		all.Go(func() { must(0, db.Save(waitingGame(number))) })
	}
	all.Wait()
	clash := waitingGame(301)
	clash.ID = "GAME1"
	if err := db.Save(waitingGame(300), clash); err == nil || len(loaded(t, db)) != 200 {
		t.Errorf("%d are stored: %v", len(loaded(t, db)), err)
	}
}

func TestExpiredGamesAreReadOnlyWhenAskedFor(t *testing.T) {
	db, games := openLobby(t, t.TempDir()), []lobby.Saved{waitingGame(1), waitingGame(2), waitingGame(3), waitingGame(4)}
	defer db.Close()
	games[1].Expired, games[2].Expired, games[2].Class, games[3].Expired = true, true, "CLASS", true
	must(0, db.Save(games...))
	numbers := func(found []lobby.Stored, err error) (text string) {
		for _, game := range must(found, err) {
			text += fmt.Sprint(game.Number)
		}
		return text
	}
	got := []string{
		numbers(db.Load()), numbers(db.Read("GAME2", "GAME9")), numbers(db.OfClass("CLASS")), numbers(db.OfClass("")),
		numbers(db.ExpiredBefore(time.UnixMilli(2e12), 9)), numbers(db.ExpiredBefore(time.UnixMilli(1e12), 9)),
	}
	if !slices.Equal(got, []string{"14", "2", "3", "", "24", ""}) || must(db.Count()) != 4 {
		t.Errorf("got %q", got)
	}
}

func TestAMoveStoresTheWholeGameWhateverTheRowHeld(t *testing.T) {
	for name, store := range map[string]func(*Lobby, lobby.Saved) error{
		"the version before": func(db *Lobby, game lobby.Saved) error { return db.Save(game) },
		"nothing":            func(*Lobby, lobby.Saved) error { return nil },
		"an expired game": func(db *Lobby, game lobby.Saved) error {
			game.Expired = true
			return db.Save(game)
		},
		"a change that was reported as failed": func(db *Lobby, game lobby.Saved) error {
			game.Version, game.Forfeit = 1, model.Forfeit{Reason: model.Resigned}
			return db.Save(game)
		},
	} {
		db, game := openLobby(t, t.TempDir()), waitingGame(1)
		must(0, store(db, game))
		game.Version, game.Moves, game.Changed = 1, must(model.Classic.ParseMoves("3")), time.UnixMilli(2e12)
		must(0, db.SaveMove(&game))
		if got := loaded(t, db); !reflect.DeepEqual(got, []lobby.Saved{game}) {
			t.Errorf("after %s: got %+v", name, got)
		}
		must(0, db.Close())
	}
}

func TestAProvisionalAwardComesBack(t *testing.T) {
	db, game := openLobby(t, t.TempDir()), waitingGame(1)
	defer db.Close()
	game.Forfeit, game.Provisional = model.Forfeit{Reason: model.Awarded}, true
	must(0, db.Save(game))
	if got := loaded(t, db); !reflect.DeepEqual(got, []lobby.Saved{game}) {
		t.Errorf("got %+v", got)
	}
}

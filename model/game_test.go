package model

import (
	"errors"
	"fmt"
	"slices"
	"testing"
)

// oinkGame has the dice 1 4 6 4 1 3 1 2.
func oinkGame(t *testing.T, letters string) *Game {
	t.Helper()
	game, err := NewGame(recordOf(t, 100, letters), "oink")
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func TestAResumedGameGoesOnWithTheSameDice(t *testing.T) {
	game := oinkGame(t, "1 4H")
	if err := errors.Join(game.Roll(0), game.Roll(0)); err != nil {
		t.Fatal(err)
	}
	if got := FormatMoves(game.Record().Moves); got != "14H64" {
		t.Errorf("got %s", got)
	}
}

func TestARollOutOfTurnIsUnheardAndUsesNoDie(t *testing.T) {
	game, heard := oinkGame(t, ""), 0
	game.Observe(func(Event) { heard++ })
	if err := game.Roll(1); !errors.Is(err, ErrOutOfTurn) || heard != 0 {
		t.Fatalf("got %v, heard %d", err, heard)
	}
	if err := game.Roll(0); err != nil || FormatMoves(game.Record().Moves) != "1" {
		t.Errorf("got %v, %v", err, game.Record())
	}
}

func TestAMoveMadeInANotificationWaitsUntilAllHaveHeard(t *testing.T) {
	game := oinkGame(t, "")
	var heard []string
	listen := func(name string) func(Event) {
		return func(event Event) {
			heard = append(heard, fmt.Sprint(name, event.Move))
			if game.Position() != event.After {
				t.Errorf("%s hears of %v while the game is already at %+v", name, event.Move, game.Position())
			}
		}
	}
	game.Observe(func(event Event) {
		if event.LosesTurn {
			if err := errors.Join(game.Roll(1), game.Hold(1)); err != nil {
				t.Error(err)
			}
			if err := game.Roll(1); !errors.Is(err, ErrOutOfTurn) {
				t.Errorf("a roll after the waiting hold gave %v", err)
			}
		}
	})
	game.Observe(listen("a"))
	game.Observe(listen("b"))
	if err := game.Roll(0); err != nil {
		t.Fatal(err)
	}
	if want := []string{"a1", "b1", "a4", "b4", "aH", "bH"}; !slices.Equal(heard, want) {
		t.Errorf("heard %v, want %v", heard, want)
	}
}

func TestAStoppedObserverHearsNothingMore(t *testing.T) {
	game := oinkGame(t, "")
	var stop func()
	game.Observe(func(Event) { stop() })
	stop = game.Observe(func(Event) { t.Error("it heard of a move") })
	if err := game.Roll(0); err != nil {
		t.Fatal(err)
	}
}

func TestAForfeitEndsTheGameOnEitherTurn(t *testing.T) {
	game := oinkGame(t, "")
	var heard Event
	game.Observe(func(event Event) { heard = event })
	resignation := Forfeit{Resigned, 1}
	if err := game.Forfeit(resignation); err != nil || heard.Forfeit != resignation {
		t.Fatalf("got %v, heard %+v", err, heard)
	}
	if winner, over := game.Winner(); !over || winner != 0 || len(game.Record().Moves) != 0 {
		t.Errorf("winner %d, %v, record %+v", winner, over, game.Record())
	}
	if !errors.Is(game.Roll(0), ErrGameOver) || !errors.Is(game.Forfeit(Forfeit{Claimed, 0}), ErrGameOver) {
		t.Error("the game went on")
	}
}

func TestARecordIsACopy(t *testing.T) {
	game := oinkGame(t, "1")
	game.Record().Moves[0] = Hold()
	if got := FormatMoves(game.Record().Moves); got != "1" {
		t.Errorf("got %s", got)
	}
}

package ai_test

import (
	"testing"
	"time"

	"pig/ai"
	"pig/internal/dev/handclock"
	"pig/model"
)

const pace = 700 * time.Millisecond

// seated gives the computer the turn in a game whose next dice are 4 6 4 1.
func seated(t *testing.T, name string) (*ai.Computer, *handclock.Clock, func() string) {
	t.Helper()
	game, err := model.NewGame(model.Record{Rules: model.Rules{Goal: 100}, Moves: []model.Move{model.Roll(1)}}, "oink")
	if err != nil {
		t.Fatal(err)
	}
	clock := new(handclock.Clock)
	computer, err := ai.NewComputer(game, model.Players{{}, {Strategy: name}}, clock, func() time.Duration { return pace })
	if err != nil {
		t.Fatal(err)
	}
	return computer, clock, func() string { return model.FormatMoves(game.Record().Moves[1:]) }
}

func TestTheComputerCountsItsRolls(t *testing.T) {
	computer, clock, moves := seated(t, "rolls >= 3")
	computer.TakeTurn()
	for range 5 {
		clock.Advance(pace)
	}
	if got := moves(); got != "464H" {
		t.Errorf("got %q", got)
	}
}

func TestTheComputerMakesOneMoveABeatUntilItsTurnPasses(t *testing.T) {
	computer, clock, moves := seated(t, "hold-at-10")
	computer.TakeTurn()
	computer.TakeTurn() // being told twice must not double its speed
	for _, want := range []string{"", "4", "46", "46H", "46H"} {
		if got := moves(); got != want {
			t.Fatalf("got %q, want %q", got, want)
		}
		clock.Advance(pace)
	}
}

func TestTheComputerRollsAtLeastOnce(t *testing.T) {
	computer, clock, moves := seated(t, "turn >= 0")
	computer.TakeTurn()
	clock.Advance(time.Minute)
	if got := moves(); got != "4H" {
		t.Errorf("got %q", got)
	}
}

func TestAStoppedComputerLandsNoMoveThatWasOnItsWay(t *testing.T) {
	computer, clock, moves := seated(t, "hold-at-20")
	computer.TakeTurn()
	clock.FireNext()
	computer.Stop()
	computer.TakeTurn()
	clock.Advance(time.Minute)
	if got := moves(); got != "" {
		t.Errorf("got %q", got)
	}
}

package controller_test

import (
	"testing"
	"time"

	"pig/controller"
	"pig/model"
)

func TestHoldWaitsForTheTurnsFirstRoll(t *testing.T) {
	tb := newTable(t).resume("hold-at-20", 100, "1 4H")
	tb.expectStatus(controller.Status{CanRoll: true})
	tb.Hold()
	tb.Roll()
	tb.expectStatus(controller.Status{CanRoll: true, CanHold: true})
	tb.expectMoves("14H6")
}

func TestRollIsWithdrawnOnceHoldingWins(t *testing.T) {
	tb := newTable(t).resume("hold-at-20", 6, "1 4H 6")
	tb.expectStatus(controller.Status{CanHold: true})
	tb.Roll()
	tb.expectMoves("14H6")
}

func TestPressesInTheComputersTurnMakeNoMoveThenOrLater(t *testing.T) {
	tb := newTable(t).launch(controller.Launch{Seed: new(model.Seed("oink"))})
	tb.Roll()
	for _, want := range []string{"1", "14", "146", "1464"} {
		tb.expectStatus(controller.Status{Phase: controller.ComputersTurn})
		tb.Roll()
		tb.Hold()
		tb.expectMoves(want)
		tb.Clock.Advance(pace)
	}

	// The computer's closing 1 stays up for a beat.
	tb.expectStatus(controller.Status{Phase: controller.Handover})
	tb.Roll()
	tb.Clock.Advance(pace)
	tb.expectStatus(controller.Status{CanRoll: true})
	tb.expectMoves("14641")
}

func TestPaceZeroRemovesEveryDelay(t *testing.T) {
	tb := newTable(t).launch(controller.Launch{Seed: new(model.Seed("oink")), Pace: new(time.Duration(0))})
	tb.Roll()
	tb.Clock.Advance(0)
	tb.Roll()
	tb.expectMoves("146413")
}

func TestFriendsGetAPauseAtEachHandover(t *testing.T) {
	tb := newTable(t)
	tb.Stored.Pace = 0
	tb.resume(controller.Friend, 100, "")
	tb.Roll()
	tb.Roll()
	tb.expectStatus(controller.Status{Phase: controller.Handover})
	tb.Clock.Advance(time.Minute)
	tb.expectMoves("1")
	tb.Roll()
	tb.Hold()
	tb.Roll()
	tb.expectMoves("14H")
}

func TestTheCoachWarnsOnlyWhenAskedToAndMarksTheGame(t *testing.T) {
	tb := newTable(t).resume("hold-at-20", 100, "1 4H")
	tb.objects = true
	tb.ChangeSettings(func(s *controller.Settings) { s.Warn = true })
	tb.Roll()
	tb.expectMoves("14H6")
	if tb.Game().Helped {
		t.Error("the game is marked though the coach is off")
	}

	tb.ChangeSettings(func(s *controller.Settings) { s.Coach = true })
	tb.Roll()
	tb.expectMoves("14H6")
	tb.playAnyway()
	tb.playAnyway() // a second answer to the same warning is stale
	tb.expectMoves("14H64")
	if !tb.Games[tb.Game().Key].Helped {
		t.Error("the saved game is not marked as helped")
	}
}

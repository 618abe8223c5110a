package controller_test

import (
	"testing"
	"time"

	"pig/controller"
	"pig/model"
)

func TestHoldWaitsForTheTurnsFirstRoll(t *testing.T) {
	f := newFixture(t).resume("hold-at-20", 100, "1 4H")
	f.expectStatus(controller.Status{CanRoll: true})
	f.Hold()
	f.Roll()
	f.expectStatus(controller.Status{CanRoll: true, CanHold: true})
	f.expectMoves("14H6")
}

func TestRollIsWithdrawnOnceHoldingWins(t *testing.T) {
	f := newFixture(t).resume("hold-at-20", 6, "1 4H 6")
	f.expectStatus(controller.Status{CanHold: true})
	f.Roll()
	f.expectMoves("14H6")
}

func TestPressesInTheComputersTurnMakeNoMoveThenOrLater(t *testing.T) {
	f := newFixture(t).launch(controller.Launch{Seed: new(model.Seed("oink"))})
	f.Roll()
	for _, want := range []string{"1", "14", "146", "1464"} {
		f.expectStatus(controller.Status{Phase: controller.ComputersTurn})
		f.Roll()
		f.Hold()
		f.expectMoves(want)
		f.Clock.Advance(pace)
	}

	// The computer's closing 1 stays up for a beat.
	f.expectStatus(controller.Status{Phase: controller.Handover})
	f.Roll()
	f.Clock.Advance(pace)
	f.expectStatus(controller.Status{CanRoll: true})
	f.expectMoves("14641")
}

func TestPaceZeroRemovesEveryDelay(t *testing.T) {
	f := newFixture(t).launch(controller.Launch{Seed: new(model.Seed("oink")), Pace: new(time.Duration(0))})
	f.Roll()
	f.Clock.Advance(0)
	f.Roll()
	f.expectMoves("146413")
}

func TestFriendsGetAPauseAtEachHandover(t *testing.T) {
	f := newFixture(t)
	f.Stored.Pace = 0
	f.resume(controller.Friend, 100, "")
	f.Roll()
	f.Roll()
	f.expectStatus(controller.Status{Phase: controller.Handover})
	f.Clock.Advance(time.Minute)
	f.expectMoves("1")
	f.Roll()
	f.Hold()
	f.Roll()
	f.expectMoves("14H")
}

func TestTheCoachWarnsOnlyWhenAskedToAndMarksTheGame(t *testing.T) {
	f := newFixture(t).resume("hold-at-20", 100, "1 4H")
	f.objects = true
	f.ChangeSettings(func(s *controller.Settings) { s.Warn = true })
	f.Roll()
	f.expectMoves("14H6")
	if f.Game().Helped {
		t.Error("the game is marked though the coach is off")
	}

	f.ChangeSettings(func(s *controller.Settings) { s.Coach = true })
	f.Roll()
	f.expectMoves("14H6")
	f.playAnyway()
	f.playAnyway() // a second answer to the same warning is stale
	f.expectMoves("14H64")
	if !f.Games[f.Game().Key].Helped {
		t.Error("the saved game is not marked as helped")
	}
}

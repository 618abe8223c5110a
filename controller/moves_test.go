package controller_test

import (
	"slices"
	"testing"
	"time"

	"pig/controller"
	"pig/internal/clips"
	"pig/internal/desktop/settings"
	"pig/model"
)

func TestHoldWaitsForTheTurnsFirstRoll(t *testing.T) {
	f := newFixture(t).resume("hold-at-20", 100, "1 4H")
	f.expectStatus(controller.Status{CanRoll: true})
	f.Play.Hold()
	f.Play.Roll()
	f.expectStatus(controller.Status{CanRoll: true, CanHold: true})
	f.expectMoves("14H6")
}

func TestRollIsWithdrawnOnceHoldingWins(t *testing.T) {
	f := newFixture(t).resume("hold-at-20", 6, "1 4H 6")
	f.expectStatus(controller.Status{CanHold: true})
	f.Play.Roll()
	f.expectMoves("14H6")
}

func TestPressesInTheComputersTurnMakeNoMoveThenOrLater(t *testing.T) {
	f := newFixture(t).launch(settings.Launch{Seed: new(model.Seed("oink"))})
	f.Play.Roll()
	for _, want := range []string{"1", "14", "146", "1464"} {
		f.expectStatus(controller.Status{Phase: controller.ComputersTurn})
		f.Play.Roll()
		f.Play.Hold()
		f.expectMoves(want)
		f.Clock.Advance(pace)
	}

	// The computer's closing 1 stays up for a beat.
	f.expectStatus(controller.Status{Phase: controller.Handover})
	f.Play.Roll()
	f.Clock.Advance(pace)
	f.expectStatus(controller.Status{CanRoll: true})
	f.expectMoves("14641")
}

func TestPaceZeroRemovesEveryDelay(t *testing.T) {
	f := newFixture(t).launch(settings.Launch{Seed: new(model.Seed("oink")), Pace: new(time.Duration(0))})
	f.Play.Roll()
	f.Clock.Advance(0)
	f.Play.Roll()
	f.expectMoves("146413")
}

func TestFriendsGetAPauseAtEachHandover(t *testing.T) {
	f := newFixture(t)
	f.Stored.Pace = 0
	f.resume("", 100, "")
	f.Play.Roll()
	f.Play.Roll()
	f.expectStatus(controller.Status{Phase: controller.Handover})
	f.Clock.Advance(time.Minute)
	f.expectMoves("1")
	f.Play.Roll()
	f.Play.Hold()
	f.Play.Roll()
	f.expectMoves("14H")
}

func TestATableRestsASecondAndAHalfOnceTheDieHasLanded(t *testing.T) {
	f := newFixture(t)
	f.Animated = true
	f.resume("", 100, "")
	f.Play.Roll() // a 1
	if !slices.Equal(f.Sounds, []clips.Sound{clips.Roll}) {
		t.Errorf("while the die tumbles, heard %v", f.Sounds)
	}
	f.Clock.Advance(f.Play.ThrowTime() + 1499*time.Millisecond)
	f.Play.Roll()
	f.expectMoves("1")
	f.Clock.Advance(time.Millisecond)
	f.Play.Roll()
	f.expectMoves("14")
	if f.Play.ThrowTime() == 0 || f.Sounds[1] != clips.LostTurn {
		t.Errorf("a throw takes %v; heard %v", f.Play.ThrowTime(), f.Sounds)
	}
}

func TestAnInstantComputerBetweenTwoPeopleIsNoWayRoundTheRest(t *testing.T) {
	f := newFixture(t)
	f.Stored.Pace = 0
	f.sit(settings.Setup{Rules: model.Rules{Goal: 100}}, friend, "hold-at-10", friend)
	f.Play.Roll()
	f.Clock.Advance(time.Second)
	f.Play.Roll()
	f.expectMoves("146H")
}

func TestPaceZeroRemovesTheRestToo(t *testing.T) {
	f := newFixture(t).launch(settings.Launch{Seed: new(model.Seed("oink")), Pace: new(time.Duration(0)), Players: model.Players{{Name: "Ann"}, {Name: "Ben"}}})
	f.Play.Roll()
	f.Play.Roll()
	f.expectMoves("14")
}

func TestTheCoachWarnsOnlyWhenAskedToAndMarksTheGame(t *testing.T) {
	f := newFixture(t).resume("hold-at-20", 100, "1 4H 66666666666")
	f.Preferences.Change(func(s *settings.Settings) { s.Warn = true })
	f.Clock.Advance(0)
	f.Play.Roll()
	f.expectMoves("14H666666666663")
	if f.Play.Game().Helped {
		t.Error("the game is marked though the coach is off")
	}

	f.Preferences.ToggleCoach()
	f.Clock.Advance(0)
	f.Play.Roll()
	f.expectMoves("14H666666666663")
	f.playAnyway()
	f.playAnyway() // a second answer to the same warning is stale
	f.expectMoves("14H6666666666636")
	if !f.Games[f.Play.Game().Key].Helped {
		t.Error("the saved game is not marked as helped")
	}
}

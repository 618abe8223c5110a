package controller_test

import (
	"slices"
	"testing"
	"time"

	"pig/controller"
	"pig/internal/desktop/settings"
	"pig/internal/history"
	"pig/model"
)

func TestTheComputerIsToldOfItsTurnAtAStartAndAtAResume(t *testing.T) {
	started := newFixture(t).launch(settings.Launch{ComputerFirst: new(true), Seed: new(model.Seed("oink"))})
	started.Clock.Advance(pace)
	started.expectMoves("1")

	resumed := newFixture(t).resume("hold-at-10", 100, "1 4")
	resumed.Clock.Advance(time.Minute)
	resumed.expectMoves("146H")
}

func TestAGameFlagStartsAfreshAndKeepsTheOldGame(t *testing.T) {
	for name, launch := range map[string]settings.Launch{
		"seed": {Seed: new(model.Seed("x"))}, "opponent": {Opponent: new("keep-pace")},
		"goal": {Goal: new(50)}, "first": {ComputerFirst: new(false)},
	} {
		f := newFixture(t)
		if err := f.Interrupt("hold-at-10", 100, "1 4H"); err != nil {
			t.Fatal(err)
		}
		f.launch(launch).expectMoves("")
		if !slices.Equal(f.Shelved, []history.Key{f.Interrupted}) {
			t.Errorf("%s: shelved %v", name, f.Shelved)
		}
	}
}

func TestAnEarlierRunsFlagsDoNotLastInAGameWithoutMoves(t *testing.T) {
	f := newFixture(t)
	if err := f.Interrupt("hold-at-10", 10, ""); err != nil {
		t.Fatal(err)
	}
	f.Stored = settings.Default()
	if game := f.launch(settings.Launch{}).Play.Game(); game.Rules.Goal != 100 || game.Players[1].Strategy != "hold-at-20" {
		t.Errorf("got %+v", game)
	}
}

func TestAGameThatCannotGoOnIsKeptAndExplained(t *testing.T) {
	f := newFixture(t)
	if err := f.Interrupt("no such strategy", 100, "1"); err != nil {
		t.Fatal(err)
	}
	f.Stored = settings.Default()
	f.launch(settings.Launch{}).expectMoves("")
	if len(f.notices) != 1 || len(f.Shelved) != 1 {
		t.Errorf("notices %v, shelved %v", f.notices, f.Shelved)
	}
}

func TestANewGameOrAQuitCancelsTheComputer(t *testing.T) {
	for name, interrupt := range map[string]func(*fixture){
		"quit":     func(f *fixture) { f.Play.Close() },
		"new game": func(f *fixture) { _ = f.newGame(settings.Default().Setup) },
	} {
		f := newFixture(t).resume("hold-at-20", 100, "1")
		f.Clock.FireNext()
		interrupt(f)
		f.Clock.Advance(time.Minute)
		moves := 0
		for _, game := range f.Games {
			moves += len(game.Moves)
		}
		if moves != 1 || len(f.Play.Game().Moves) > 1 {
			t.Errorf("%s: a stale move landed: %+v", name, f.Games)
		}
	}
}

func TestOnlyAFinishedGameToAHundredAgainstTheComputerIsSent(t *testing.T) {
	for _, game := range []struct {
		opponent   string
		goal, sent int
	}{{"hold-at-20", 100, 1}, {"hold-at-20", 50, 0}, {"", 100, 0}} {
		f := newFixture(t).resume(game.opponent, game.goal, "")
		f.playOut()
		if len(f.Queued) != game.sent || (f.Play.Status().Delivery.State == history.Waiting) != (game.sent == 1) {
			t.Errorf("%+v: queued %v, status %+v", game, f.Queued, f.Play.Status())
		}
		if saved := f.Games[f.Play.Game().Key]; saved.Ended.IsZero() || saved.OpenSeed() != "oink" {
			t.Errorf("%+v: the game was not saved as ended", game)
		}
	}
}

func TestNewsOfAnotherGamesRecordIsNotThisOnes(t *testing.T) {
	f := newFixture(t).resume("hold-at-20", 100, "")
	f.playOut()
	f.Publish(history.Delivery{Key: f.Play.Game().Key, State: history.Sent})
	f.Publish(history.Delivery{Key: "another", State: history.Refused})
	f.Clock.Advance(0)
	if got := f.Play.Status().Delivery.State; got != history.Sent {
		t.Errorf("got %q", got)
	}
}

func TestPlayAgainKeepsTheSetupButNotTheDiceAndIgnoresALateClick(t *testing.T) {
	f := newFixture(t).resume("keep-pace", 6, "1 4H 6")
	f.Play.Hold()
	f.Play.PlayAgain()
	f.expectStatus(controller.Status{Phase: controller.Over})
	f.Clock.Advance(pace)
	f.Play.PlayAgain()
	f.expectMoves("")
	if game := f.Play.Game(); game.Players[1].Strategy != "keep-pace" || game.Rules.Goal != 6 || game.Seed == "oink" || len(f.Shelved) > 0 {
		t.Errorf("got %+v, shelved %v", game, f.Shelved)
	}
}

func TestContinueSwapsGamesOrLeavesTheBoardAlone(t *testing.T) {
	f := newFixture(t).resume("hold-at-10", 100, "1 4")
	if err := f.newGame(settings.Default().Setup); err != nil {
		t.Fatal(err)
	}
	fresh := f.Play.Game().Key
	var refusal error
	f.Play.Continue("owned elsewhere", func(err error) { refusal = err })
	f.Clock.Advance(0)
	if refusal == nil || f.Play.Game().Key != fresh {
		t.Fatalf("got %v", refusal)
	}
	f.Play.Continue(f.Interrupted, func(err error) { refusal = err })
	f.Clock.Advance(time.Minute)
	f.expectMoves("146H")
	if refusal != nil || !slices.Contains(f.Shelved, fresh) {
		t.Errorf("got %v, shelved %v", refusal, f.Shelved)
	}
}

func TestFlagsHoldForOneRunAndChoicesAreRemembered(t *testing.T) {
	f := newFixture(t).launch(settings.Launch{Goal: new(30), Pace: new(time.Duration(0)), Server: new("127.0.0.1:9")})
	setup := f.Preferences.Current().Setup
	setup = setup.WithStrategies("", "keep-pace")
	if err := f.newGame(setup); err != nil {
		t.Fatal(err)
	}

	want := settings.Default()
	want.Setup = want.Setup.WithStrategies("", "keep-pace")
	if f.Stored != want {
		t.Errorf("stored %+v", f.Stored)
	}
	if game := f.Play.Game(); game.Rules.Goal != 30 {
		t.Errorf("got %+v", game)
	}
}

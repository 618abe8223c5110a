package controller_test

import (
	"slices"
	"testing"
	"time"

	"pig/controller"
	"pig/model"
)

func TestTheComputerIsToldOfItsTurnAtAStartAndAtAResume(t *testing.T) {
	started := newFixture(t).launch(controller.Launch{First: new(controller.Computer), Seed: new(model.Seed("oink"))})
	started.Clock.Advance(pace)
	started.expectMoves("1")

	resumed := newFixture(t).resume("hold-at-10", 100, "1 4")
	resumed.Clock.Advance(time.Minute)
	resumed.expectMoves("146H")
}

func TestAGameFlagStartsAfreshAndKeepsTheOldGame(t *testing.T) {
	for name, launch := range map[string]controller.Launch{
		"seed": {Seed: new(model.Seed("x"))}, "opponent": {Opponent: new("keep-pace")},
		"goal": {Goal: new(50)}, "first": {First: new(controller.Human)},
	} {
		f := newFixture(t)
		if err := f.Interrupt("hold-at-10", 100, "1 4H"); err != nil {
			t.Fatal(err)
		}
		f.launch(launch).expectMoves("")
		if !slices.Equal(f.Shelved, []controller.GameKey{f.Interrupted}) {
			t.Errorf("%s: shelved %v", name, f.Shelved)
		}
	}
}

func TestAnEarlierRunsFlagsDoNotLastInAGameWithoutMoves(t *testing.T) {
	f := newFixture(t)
	if err := f.Interrupt("hold-at-10", 10, ""); err != nil {
		t.Fatal(err)
	}
	f.Stored = controller.DefaultSettings()
	if game := f.launch(controller.Launch{}).Game(); game.Record.Rules.Goal != 100 || game.Opponent != "hold-at-20" {
		t.Errorf("got %+v", game)
	}
}

func TestAGameThatCannotGoOnIsKeptAndExplained(t *testing.T) {
	f := newFixture(t)
	if err := f.Interrupt("no such strategy", 100, "1"); err != nil {
		t.Fatal(err)
	}
	f.Stored = controller.DefaultSettings()
	f.launch(controller.Launch{}).expectMoves("")
	if len(f.notices) != 1 || len(f.Shelved) != 1 {
		t.Errorf("notices %v, shelved %v", f.notices, f.Shelved)
	}
}

func TestANewGameOrAQuitCancelsTheComputer(t *testing.T) {
	for name, interrupt := range map[string]func(*fixture){
		"quit":     func(f *fixture) { f.Close() },
		"new game": func(f *fixture) { _ = f.NewGame(controller.DefaultSettings().Setup) },
	} {
		f := newFixture(t).resume("hold-at-20", 100, "1")
		f.Clock.FireNext()
		interrupt(f)
		f.Clock.Advance(time.Minute)
		moves := 0
		for _, game := range f.Games {
			moves += len(game.Record.Moves)
		}
		if moves != 1 || len(f.Game().Record.Moves) > 1 {
			t.Errorf("%s: a stale move landed: %+v", name, f.Games)
		}
	}
}

func TestOnlyAFinishedGameToAHundredAgainstTheComputerIsSent(t *testing.T) {
	for _, game := range []struct {
		opponent   string
		goal, sent int
	}{{"hold-at-20", 100, 1}, {"hold-at-20", 50, 0}, {controller.Friend, 100, 0}} {
		f := newFixture(t).resume(game.opponent, game.goal, "")
		f.playOut()
		if len(f.Queued) != game.sent || (f.Status().Delivery.State == controller.Waiting) != (game.sent == 1) {
			t.Errorf("%+v: queued %v, status %+v", game, f.Queued, f.Status())
		}
		if saved := f.Games[f.Game().Key]; saved.Ended.IsZero() || saved.OpenSeed() != "oink" {
			t.Errorf("%+v: the game was not saved as ended", game)
		}
	}
}

func TestNewsOfAnotherGamesRecordIsNotThisOnes(t *testing.T) {
	f := newFixture(t).resume("hold-at-20", 100, "")
	f.playOut()
	f.Publish(controller.Delivery{Key: f.Game().Key, State: controller.Sent})
	f.Publish(controller.Delivery{Key: "another", State: controller.Refused})
	f.Clock.Advance(0)
	if got := f.Status().Delivery.State; got != controller.Sent {
		t.Errorf("got %q", got)
	}
}

func TestPlayAgainKeepsTheSetupButNotTheDiceAndIgnoresALateClick(t *testing.T) {
	f := newFixture(t).resume("keep-pace", 6, "1 4H 6")
	f.Hold()
	f.PlayAgain()
	f.expectStatus(controller.Status{Phase: controller.Over})
	f.Clock.Advance(pace)
	f.PlayAgain()
	f.expectMoves("")
	if game := f.Game(); game.Opponent != "keep-pace" || game.Record.Rules.Goal != 6 || game.Seed == "oink" || len(f.Shelved) > 0 {
		t.Errorf("got %+v, shelved %v", game, f.Shelved)
	}
}

func TestContinueSwapsGamesOrLeavesTheBoardAlone(t *testing.T) {
	f := newFixture(t).resume("hold-at-10", 100, "1 4")
	if err := f.NewGame(controller.DefaultSettings().Setup); err != nil {
		t.Fatal(err)
	}
	fresh := f.Game().Key
	var refusal error
	f.Continue("owned elsewhere", func(err error) { refusal = err })
	f.Clock.Advance(0)
	if refusal == nil || f.Game().Key != fresh {
		t.Fatalf("got %v", refusal)
	}
	f.Continue(f.Interrupted, func(err error) { refusal = err })
	f.Clock.Advance(time.Minute)
	f.expectMoves("146H")
	if refusal != nil || !slices.Contains(f.Shelved, fresh) {
		t.Errorf("got %v, shelved %v", refusal, f.Shelved)
	}
}

func TestFlagsHoldForOneRunAndChoicesAreRemembered(t *testing.T) {
	f := newFixture(t).launch(controller.Launch{Goal: new(30), Pace: new(time.Duration(0)), Server: new("127.0.0.1:9")})
	setup := f.Settings().Setup
	setup.Opponent = "keep-pace"
	if err := f.NewGame(setup); err != nil {
		t.Fatal(err)
	}
	f.ChangeSettings(func(s *controller.Settings) { s.Names[0] = "Pink" })

	want := controller.DefaultSettings()
	want.Setup.Opponent, want.Names[0] = "keep-pace", "Pink"
	if f.Stored != want {
		t.Errorf("stored %+v", f.Stored)
	}
	if game := f.Game(); game.Record.Rules.Goal != 30 || game.Names != [2]string{"Pink", "Computer"} {
		t.Errorf("got %+v", game)
	}
}

func TestANameTypedAfterAGameGoesToTheNextOne(t *testing.T) {
	f := newFixture(t).resume("hold-at-20", 10, "")
	f.playOut()
	finished := f.Game()
	if _, err := f.Rename([2]string{"Kim"}); err != nil || f.PlayerName() != "Kim" || f.Game().Names != finished.Names {
		t.Fatalf("%v; %s is playing, and the finished game has %v", err, f.PlayerName(), f.Game().Names)
	}
	f.Clock.Advance(pace)
	f.PlayAgain()
	if next := f.Game(); next.Key == finished.Key || next.Names[0] != "Kim" {
		t.Errorf("got %+v", next)
	}
}

package controller_test

import (
	"slices"
	"testing"
	"time"

	"pig/controller"
	"pig/model"
)

func TestTheComputerIsToldOfItsTurnAtAStartAndAtAResume(t *testing.T) {
	started := newTable(t).launch(controller.Launch{First: new(controller.Computer), Seed: new(model.Seed("oink"))})
	started.Clock.Advance(pace)
	started.expectMoves("1")

	resumed := newTable(t).resume("hold-at-10", 100, "1 4")
	resumed.Clock.Advance(time.Minute)
	resumed.expectMoves("146H")
}

func TestAGameFlagStartsAfreshAndKeepsTheOldGame(t *testing.T) {
	for name, launch := range map[string]controller.Launch{
		"seed": {Seed: new(model.Seed("x"))}, "opponent": {Opponent: new("keep-pace")},
		"goal": {Goal: new(50)}, "first": {First: new(controller.Human)},
	} {
		tb := newTable(t)
		if err := tb.Interrupt("hold-at-10", 100, "1 4H"); err != nil {
			t.Fatal(err)
		}
		tb.launch(launch).expectMoves("")
		if !slices.Equal(tb.Shelved, []controller.GameKey{tb.Interrupted}) {
			t.Errorf("%s: shelved %v", name, tb.Shelved)
		}
	}
}

func TestAnEarlierRunsFlagsDoNotLastInAGameWithoutMoves(t *testing.T) {
	tb := newTable(t)
	if err := tb.Interrupt("hold-at-10", 10, ""); err != nil {
		t.Fatal(err)
	}
	tb.Stored = controller.DefaultSettings()
	if game := tb.launch(controller.Launch{}).Game(); game.Record.Rules.Goal != 100 || game.Opponent != "hold-at-20" {
		t.Errorf("got %+v", game)
	}
}

func TestAGameThatCannotGoOnIsKeptAndExplained(t *testing.T) {
	tb := newTable(t)
	if err := tb.Interrupt("no such strategy", 100, "1"); err != nil {
		t.Fatal(err)
	}
	tb.Stored = controller.DefaultSettings()
	tb.launch(controller.Launch{}).expectMoves("")
	if len(tb.notices) != 1 || len(tb.Shelved) != 1 {
		t.Errorf("notices %v, shelved %v", tb.notices, tb.Shelved)
	}
}

func TestANewGameOrAQuitCancelsTheComputer(t *testing.T) {
	for name, interrupt := range map[string]func(*table){
		"quit":     func(tb *table) { tb.Close() },
		"new game": func(tb *table) { _ = tb.NewGame(controller.DefaultSettings().Setup) },
	} {
		tb := newTable(t).resume("hold-at-20", 100, "1")
		tb.Clock.FireNext()
		interrupt(tb)
		tb.Clock.Advance(time.Minute)
		moves := 0
		for _, game := range tb.Games {
			moves += len(game.Record.Moves)
		}
		if moves != 1 || len(tb.Game().Record.Moves) > 1 {
			t.Errorf("%s: a stale move landed: %+v", name, tb.Games)
		}
	}
}

func TestOnlyAFinishedGameToAHundredAgainstTheComputerIsSent(t *testing.T) {
	for _, game := range []struct {
		opponent   string
		goal, sent int
	}{{"hold-at-20", 100, 1}, {"hold-at-20", 50, 0}, {controller.Friend, 100, 0}} {
		tb := newTable(t).resume(game.opponent, game.goal, "")
		tb.playOut()
		if len(tb.Queued) != game.sent || (tb.Status().Delivery.State == controller.Waiting) != (game.sent == 1) {
			t.Errorf("%+v: queued %v, status %+v", game, tb.Queued, tb.Status())
		}
		if saved := tb.Games[tb.Game().Key]; saved.Ended.IsZero() || saved.OpenSeed() != "oink" {
			t.Errorf("%+v: the game was not saved as ended", game)
		}
	}
}

func TestNewsOfAnotherGamesRecordIsNotThisOnes(t *testing.T) {
	tb := newTable(t).resume("hold-at-20", 100, "")
	tb.playOut()
	tb.Tell(controller.Delivery{Key: tb.Game().Key, State: controller.Sent})
	tb.Tell(controller.Delivery{Key: "another", State: controller.Refused})
	tb.Clock.Advance(0)
	if got := tb.Status().Delivery.State; got != controller.Sent {
		t.Errorf("got %q", got)
	}
}

func TestPlayAgainKeepsTheSetupButNotTheDiceAndIgnoresALateClick(t *testing.T) {
	tb := newTable(t).resume("keep-pace", 6, "1 4H 6")
	tb.Hold()
	tb.PlayAgain()
	tb.expectStatus(controller.Status{Phase: controller.Over})
	tb.Clock.Advance(pace)
	tb.PlayAgain()
	tb.expectMoves("")
	if game := tb.Game(); game.Opponent != "keep-pace" || game.Record.Rules.Goal != 6 || game.Seed == "oink" || len(tb.Shelved) > 0 {
		t.Errorf("got %+v, shelved %v", game, tb.Shelved)
	}
}

func TestContinueSwapsGamesOrLeavesTheBoardAlone(t *testing.T) {
	tb := newTable(t).resume("hold-at-10", 100, "1 4")
	if err := tb.NewGame(controller.DefaultSettings().Setup); err != nil {
		t.Fatal(err)
	}
	fresh := tb.Game().Key
	var refusal error
	tb.Continue("owned elsewhere", func(err error) { refusal = err })
	tb.Clock.Advance(0)
	if refusal == nil || tb.Game().Key != fresh {
		t.Fatalf("got %v", refusal)
	}
	tb.Continue(tb.Interrupted, func(err error) { refusal = err })
	tb.Clock.Advance(time.Minute)
	tb.expectMoves("146H")
	if refusal != nil || !slices.Contains(tb.Shelved, fresh) {
		t.Errorf("got %v, shelved %v", refusal, tb.Shelved)
	}
}

func TestFlagsHoldForOneRunAndChoicesAreRemembered(t *testing.T) {
	tb := newTable(t).launch(controller.Launch{Goal: new(30), Pace: new(time.Duration(0)), Server: new("127.0.0.1:9")})
	setup := tb.Settings().Setup
	setup.Opponent = "keep-pace"
	if err := tb.NewGame(setup); err != nil {
		t.Fatal(err)
	}
	tb.ChangeSettings(func(s *controller.Settings) { s.Names[0] = "Pink" })

	want := controller.DefaultSettings()
	want.Setup.Opponent, want.Names[0] = "keep-pace", "Pink"
	if tb.Stored != want {
		t.Errorf("stored %+v", tb.Stored)
	}
	if game := tb.Game(); game.Record.Rules.Goal != 30 || game.Names != [2]string{"Pink", "Computer"} {
		t.Errorf("got %+v", game)
	}
}

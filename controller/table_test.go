package controller_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"

	"pig/controller"
	"pig/internal/desktop/settings"
	"pig/model"
)

const friend = ""

func (f *fixture) sit(setup settings.Setup, seats ...string) *fixture {
	f.t.Helper()
	f.Stored.Setup = setup.WithStrategies(seats...)
	return f.launch(settings.Launch{Seed: new(model.Seed("oink"))})
}

func TestComputersPlayInAnySeatWithEveryKindOfDiceAndNothingIsSent(t *testing.T) {
	for _, dice := range model.Kinds() {
		for _, seats := range [][]string{
			{"hold-at-20", friend}, {friend, friend, "keep-pace"}, {"hold-at-10", "keep-pace", friend, "hold-at-20", friend, "hold-at-10"},
		} {
			f := newFixture(t).sit(settings.Setup{Rules: model.Rules{Goal: 100, Variant: dice}}, seats...)
			f.playOut()
			replay, err := f.Games[f.Play.Game().Key].Replay()
			if _, won := replay.Winner(); err != nil || !won || len(replay.Turns()) < len(seats) || len(f.Queued) > 0 {
				t.Errorf("%v, %v: %v after %d turns, queued %v", dice, seats, err, len(replay.Turns()), f.Queued)
			}
		}
	}
}

func TestAHeadStartOrTwoDiceKeepAGameFromTheServer(t *testing.T) {
	for _, setup := range []settings.Setup{{Rules: model.Rules{Goal: 100, Variant: model.BigPig}}, {Rules: model.Rules{Goal: 100, HeadStarts: [6]int{4}}}} {
		f := newFixture(t).sit(setup, friend, "hold-at-20")
		f.playOut()
		if len(f.Queued) > 0 {
			t.Errorf("%+v was queued", setup)
		}
	}
}

func TestNobodyPressesForAComputerOrRightAfterAFriend(t *testing.T) {
	f := newFixture(t).sit(settings.Setup{Rules: model.Rules{Goal: 100}}, friend, friend, "hold-at-10")
	f.Play.Roll() // a 1
	f.expectStatus(controller.Status{Phase: controller.Handover})
	f.Clock.Advance(controller.HandoverRest)
	f.Play.Roll()
	f.Play.Hold()
	f.Play.Roll()
	f.expectStatus(controller.Status{Phase: controller.ComputersTurn})
	f.Clock.Advance(time.Minute)
	f.expectMoves("14H64H")
}

func TestTheCoachNeitherWarnsNorCountsAsHelpAmongThree(t *testing.T) {
	f := newFixture(t)
	f.Stored.Coach, f.Stored.Warn = true, true
	f.sit(settings.Setup{Rules: model.Rules{Goal: 100}}, friend, friend, friend)
	f.Clock.Advance(0)
	hint := f.Play.CanHint()
	f.Play.Roll()
	if hint || f.playAnyway != nil || f.Play.Game().Helped {
		t.Errorf("hint %v, helped %v", hint, f.Play.Game().Helped)
	}
}

func TestPlayAgainPassesTheStartAndEachTableKeepsItsScore(t *testing.T) {
	f := newFixture(t).sit(settings.Setup{Rules: model.Rules{Goal: 10}}, friend, "hold-at-10", friend)
	var want [model.MaxSeats]int
	for game := range 4 {
		if first := f.Play.Game().First; int(first) != game%3 {
			t.Fatalf("seat %d starts game %d", first, game)
		}
		f.playOut()
		replay, _ := f.Play.Game().Replay()
		winner, _ := replay.Winner()
		want[winner]++
		f.Clock.Advance(pace)
		f.Play.PlayAgain()
		if !reflect.DeepEqual(f.Play.Tally(), controller.Tally{Wins: want}) {
			t.Fatalf("got %+v, want the wins %v", f.Play.Tally(), want)
		}
	}
	setup := f.Preferences.Current().Setup
	if err := f.newGame(setup); err != nil || f.Play.Tally().Wins != want {
		t.Errorf("at the same table: %v, %+v", err, f.Play.Tally())
	}
	if err := f.newGame(setup.WithStrategies(friend, friend)); err != nil || f.Play.Tally().Wins != [model.MaxSeats]int{} {
		t.Errorf("at another: %v, %+v", err, f.Play.Tally())
	}
	f.Stored.Setup = setup
	f.launch(settings.Launch{}).Clock.Advance(0)
	if f.Play.Tally().Wins != want {
		t.Errorf("the next day: %+v", f.Play.Tally())
	}
}

func TestNewNamesAreRememberedAndLeaveTheOldGameAlone(t *testing.T) {
	f := newFixture(t).resume(friend, 100, "4")
	setup := f.Preferences.Current().Setup.WithStrategies(friend, "keep-pace", friend, "hold-at-10", friend)
	if err := f.Play.NewGame(setup, settings.Names{" Ann ", 2: "Ben"}); err != nil {
		t.Fatal(err)
	}
	if got := fmt.Sprint(f.Play.Game().Players); got != "[{Ann  } {Computer 2 keep-pace } {Ben  } {Computer 4 hold-at-10 } {Player 5  }]" {
		t.Errorf("got %s", got)
	}
	if f.Stored.Names != [6]string{"Ann", 2: "Ben"} || f.Stored.Setup != setup || names(f.Games[f.Interrupted]) != "Pink, Teal" {
		t.Errorf("stored %+v, and the old game's names are %q", f.Stored, names(f.Games[f.Interrupted]))
	}
}

func TestAnImpossibleSetupNamesItsCauseAndChangesNothing(t *testing.T) {
	f := newFixture(t).resume("hold-at-20", 100, "4")
	for cause, setup := range map[string]settings.Setup{
		"person":     settings.Default().Setup.WithStrategies("hold-at-10", "hold-at-10"),
		"head start": {Rules: model.Rules{Goal: 100, HeadStarts: [6]int{100}}},
		"200":        {Rules: model.Rules{Goal: 201, Variant: model.TwoDice}},
	} {
		if err := f.newGame(setup); err == nil || !strings.Contains(err.Error(), cause) || f.Play.Game().Key != f.Interrupted {
			t.Errorf("%s: got %v", cause, err)
		}
	}
}

func TestWhatIsRememberedGivesWayToFlags(t *testing.T) {
	table := settings.Setup{Rules: model.Rules{Goal: 150, Variant: model.TwoDice, HeadStarts: [6]int{2: 40}}, First: 2}.WithStrategies(friend, friend, "keep-pace")
	for _, test := range []struct {
		launch settings.Launch
		want   model.Rules
		first  model.Seat
	}{
		{settings.Launch{Opponent: new("hold-at-10")}, model.Rules{Goal: 100}, 0},
		{settings.Launch{Goal: new(30)}, model.Rules{Goal: 30, Variant: model.TwoDice, ExtraSeats: 1}, 2},
		{settings.Launch{Goal: new(500), ComputerFirst: new(false)}, model.Rules{Goal: 500, ExtraSeats: 1, HeadStarts: table.HeadStarts}, 0},
		{settings.Launch{ComputerFirst: new(true)}, table.Rules, 2},
		{settings.Launch{Variant: new(model.BigPig), Players: model.Players{{Strategy: "hold-at-10"}, {Name: "Ann"}}}, model.Rules{Goal: 150, Variant: model.BigPig}, 0},
	} {
		f := newFixture(t)
		f.Stored.Setup = table
		before := f.Stored
		if got := f.launch(test.launch).Play.Game().Record; got.Rules != test.want || got.First != test.first || f.Stored != before {
			t.Errorf("got %+v, want %+v; stored %+v", got, test.want, f.Stored)
		}
	}
}

func TestAChoiceBesideAFlagNeverStoresAnImpossibleSetup(t *testing.T) {
	f := newFixture(t)
	f.Stored.Setup.Goal = 500
	setup := f.launch(settings.Launch{Goal: new(50)}).Preferences.Current().Setup
	setup.Variant = model.TwoDice
	if err := f.newGame(setup); err != nil || f.Stored.Setup != setup {
		t.Errorf("%v, stored %+v", err, f.Stored.Setup)
	}
}

func TestNamesGoWithRecordsOnlyOnRequest(t *testing.T) {
	f := newFixture(t).launch(settings.Launch{})
	before := f.SendsNames
	f.Preferences.Change(func(s *settings.Settings) { s.SendName = true })
	if before || !f.SendsNames {
		t.Errorf("at first %v, and then %v", before, f.SendsNames)
	}
}

func TestPigletsGoalGoesWithItWhenAFlagNamesOtherRules(t *testing.T) {
	for remembered, want := range map[int]int{10: 100, 30: 30} {
		f := newFixture(t)
		f.Stored.Setup.Rules = model.Rules{Goal: remembered, Variant: model.Piglet}
		if got := f.launch(settings.Launch{Variant: new(model.GreedyPig)}).Play.Game().Rules.Goal; got != want {
			t.Errorf("after Piglet to %d the goal is %d", remembered, got)
		}
	}
}

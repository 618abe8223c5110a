package controller_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pig/controller"
	"pig/model"
)

const friend = controller.Friend

func (f *fixture) sit(setup controller.Setup, seats ...string) *fixture {
	f.t.Helper()
	f.Stored.Setup = setup.WithSeats(seats)
	return f.launch(controller.Launch{Seed: new(model.Seed("oink"))})
}

func TestComputersPlayInAnySeatWithEveryKindOfDiceAndNothingIsSent(t *testing.T) {
	for _, dice := range model.AllDice() {
		for _, seats := range [][]string{
			{"hold-at-20", friend}, {friend, friend, "keep-pace"}, {"hold-at-10", "keep-pace", friend, "hold-at-20", friend, "hold-at-10"},
		} {
			f := newFixture(t).sit(controller.Setup{Goal: 100, Dice: dice}, seats...)
			f.playOut()
			replay, err := f.Games[f.Game().Key].Record.Replay()
			if _, won := replay.Winner(); err != nil || !won || len(replay.Turns()) < len(seats) || len(f.Queued) > 0 {
				t.Errorf("%v, %v: %v after %d turns, queued %v", dice, seats, err, len(replay.Turns()), f.Queued)
			}
		}
	}
}

func TestAHeadStartOrTwoDiceKeepAGameFromTheServer(t *testing.T) {
	for _, setup := range []controller.Setup{{Goal: 100, Dice: model.BigPig}, {Goal: 100, HeadStarts: [6]int{4}}} {
		f := newFixture(t).sit(setup, friend, "hold-at-20")
		f.playOut()
		if len(f.Queued) > 0 {
			t.Errorf("%+v was queued", setup)
		}
	}
}

func TestNobodyPressesForAComputerOrRightAfterAFriend(t *testing.T) {
	f := newFixture(t).sit(controller.Setup{Goal: 100}, friend, friend, "hold-at-10")
	f.Roll() // a 1
	f.expectStatus(controller.Status{Phase: controller.Handover})
	f.Clock.Advance(pace)
	f.Roll()
	f.Hold()
	f.Roll()
	f.expectStatus(controller.Status{Phase: controller.ComputersTurn})
	f.Clock.Advance(time.Minute)
	f.expectMoves("14H64H")
}

func TestTheCoachNeitherWarnsNorCountsAsHelpAmongThree(t *testing.T) {
	f := newFixture(t)
	f.Stored.Coach, f.Stored.Warn, f.objects = true, true, true
	f.sit(controller.Setup{Goal: 100}, friend, friend, friend)
	hint := f.CanHint()
	f.Roll()
	if hint || f.playAnyway != nil || f.Game().Helped {
		t.Errorf("hint %v, helped %v", hint, f.Game().Helped)
	}
}

func TestPlayAgainPassesTheStartAndKeepsTheTallyUntilTheTableChanges(t *testing.T) {
	f := newFixture(t).sit(controller.Setup{Goal: 10}, friend, "hold-at-10", friend)
	var want [model.MaxSeats]int
	for game := range 4 {
		if first := f.Game().Record.First; int(first) != game%3 {
			t.Fatalf("seat %d starts game %d", first, game)
		}
		f.playOut()
		replay, _ := f.Game().Record.Replay()
		winner, _ := replay.Winner()
		want[winner]++
		f.Clock.Advance(pace)
		f.PlayAgain()
		if f.Laurels() != (controller.Laurels{Wins: want}) {
			t.Fatalf("got %+v, want the wins %v", f.Laurels(), want)
		}
	}
	setup := f.Settings().Setup
	if err := f.NewGame(setup); err != nil || f.Laurels().Wins != want {
		t.Errorf("at the same table: %v, %+v", err, f.Laurels())
	}
	if err := f.NewGame(setup.WithSeats([]string{friend, friend})); err != nil || f.Laurels() != (controller.Laurels{}) {
		t.Errorf("at another: %v, %+v", err, f.Laurels())
	}
}

func TestNewNamesAreRememberedAndLeaveTheOldGameAlone(t *testing.T) {
	f := newFixture(t).resume(friend, 100, "4")
	setup := f.Settings().Setup.WithSeats([]string{friend, "keep-pace", friend, "hold-at-10", friend})
	if err := f.NewGameFor([6]string{" Ann ", 2: "Ben"}, setup); err != nil {
		t.Fatal(err)
	}
	if got := fmt.Sprint(f.Game().Players()); got != "[{Ann } {Computer 2 keep-pace} {Ben } {Computer 4 hold-at-10} {Player 5 }]" {
		t.Errorf("got %s", got)
	}
	if f.Stored.SeatNames() != [6]string{"Ann", 2: "Ben"} || f.Stored.Setup != setup || f.Games[f.Interrupted].Names != [2]string{"Pink", "Teal"} {
		t.Errorf("stored %+v, and the old game's names are %q", f.Stored, f.Games[f.Interrupted].Names)
	}
}

func TestAnImpossibleSetupNamesItsCauseAndChangesNothing(t *testing.T) {
	f := newFixture(t).resume("hold-at-20", 100, "4")
	for cause, setup := range map[string]controller.Setup{
		"person":     {Goal: 100, FirstSeat: "hold-at-10", Opponent: "hold-at-10"},
		"head start": {Goal: 100, Opponent: friend, HeadStarts: [6]int{100}},
		"200":        {Goal: 201, Opponent: friend, Dice: model.TwoDice},
		"empty":      {Goal: 100},
	} {
		if err := f.NewGame(setup); err == nil || !strings.Contains(err.Error(), cause) || f.Game().Key != f.Interrupted {
			t.Errorf("%s: got %v", cause, err)
		}
	}
}

func TestWhatIsRememberedGivesWayToFlags(t *testing.T) {
	table := controller.Setup{Goal: 150, Dice: model.TwoDice, First: 2, HeadStarts: [6]int{2: 40}}.WithSeats([]string{friend, friend, "keep-pace"})
	for _, test := range []struct {
		launch controller.Launch
		want   model.Rules
		first  model.Seat
	}{
		{controller.Launch{Opponent: new("hold-at-10")}, model.Rules{Goal: 150, Dice: model.TwoDice}, 0},
		{controller.Launch{Goal: new(30)}, model.Rules{Goal: 30, Dice: model.TwoDice, ExtraSeats: 1}, 2},
		{controller.Launch{Goal: new(500), First: new(controller.Human)}, model.Rules{Goal: 500, ExtraSeats: 1, HeadStarts: table.HeadStarts}, 0},
		{controller.Launch{First: new(controller.Computer)}, table.Rules(), 2},
		{controller.Launch{Dice: new(model.BigPig), Seats: &controller.Seating{{Strategy: "hold-at-10"}, {Name: "Ann"}}}, model.Rules{Goal: 150, Dice: model.BigPig}, 0},
	} {
		f := newFixture(t)
		f.Stored.Setup = table
		before := f.Stored
		if got := f.launch(test.launch).Game().Record; got.Rules != test.want || got.First != test.first || f.Stored != before {
			t.Errorf("got %+v, want %+v; stored %+v", got, test.want, f.Stored)
		}
	}
}

func TestAChoiceBesideAFlagNeverStoresAnImpossibleSetup(t *testing.T) {
	f := newFixture(t)
	f.Stored.Setup.Goal = 500
	setup := f.launch(controller.Launch{Goal: new(50)}).Settings().Setup
	setup.Dice = model.TwoDice
	if err := f.NewGame(setup); err != nil || f.Stored.Setup != setup {
		t.Errorf("%v, stored %+v", err, f.Stored.Setup)
	}
}

func TestTheNameGoesWithRecordsOnlyOnRequest(t *testing.T) {
	f := newFixture(t)
	f.Stored.Names[0] = "Ann"
	sent := []string{f.launch(controller.Launch{}).SentName}
	for _, change := range []func(*controller.Settings){
		func(s *controller.Settings) { s.SendName = true },
		func(s *controller.Settings) { s.Names[0] = "Ben" },
		func(s *controller.Settings) { s.SendName = false },
	} {
		f.ChangeSettings(change)
		sent = append(sent, f.SentName)
	}
	if !slices.Equal(sent, []string{"", "Ann", "Ben", ""}) {
		t.Errorf("got %q", sent)
	}
}

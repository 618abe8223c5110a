package controller_test

import (
	"fmt"
	"strings"
	"testing"

	"pig/controller"
	"pig/internal/desktop/settings"
	"pig/internal/history"
	"pig/model"
)

// playedBefore puts a game in History in which name beat strategy with one turn of these moves.
func (f *fixture) playedBefore(name, strategy, letters string) {
	f.t.Helper()
	moves, err := model.Classic.ParseMoves(letters)
	if err != nil {
		f.t.Fatal(err)
	}
	key, rules := history.Key(fmt.Sprint(len(f.Overview))), model.Rules{Goal: 2}
	players := model.Players{{Name: name}, {Name: "Computer", Strategy: strategy}}
	summary, err := history.Game{Key: key, Match: model.Match{Record: model.Record{Rules: rules, Moves: moves}, Players: players}}.Summary()
	if err != nil {
		f.t.Fatal(err)
	}
	f.Overview = append(f.Overview, summary)
}

func TestTheRemarkIsTheRarestThingThatHappened(t *testing.T) {
	for _, test := range []struct {
		name, strategy, turn string // of each earlier game
		games                int
		goal, behind         int // of this one, which is won in a turn of sixes
		want                 string
	}{
		{"Pink", "hold-at-20", "6H", 3, 78, 76, "Your first win over Spike (Hard)!"},
		{"Ann", "keep-pace", "6H", 3, 24, 0, "Your first win over Spike (Hard)!"},
		{"Pink", "keep-pace", "6H", 3, 78, 76, "What a comeback! Your chance was down to 4%."},
		{"Pink", "keep-pace", "6H", 3, 300, 298, "What a comeback! Your chance was down to 0.1%."},
		{"pink", "keep-pace", "6H", 3, 24, 0, "24 points in one turn: your best ever!"},
		{"Pink", "keep-pace", "6H", 2, 24, 0, "Your best turn banked 24."},
		{"Pink", "keep-pace", "6666H", 3, 24, 0, "Your best turn banked 24."},
	} {
		f := newFixture(t)
		for range test.games {
			f.playedBefore(test.name, test.strategy, test.turn)
		}
		if err := f.Interrupt("keep-pace", test.goal, strings.Repeat("6", test.goal/6)); err != nil {
			t.Fatal(err)
		}
		game := f.Games[f.Interrupted]
		game.Rules.HeadStarts[1] = test.behind
		f.Games[f.Interrupted] = game
		f.launch(settings.Launch{}).Play.Hold()
		f.Clock.Advance(0)
		if f.remark() != test.want {
			t.Errorf("%+v: got %q", test, f.remark())
		}
	}
}

func TestAmongThreeAComebackIsInPoints(t *testing.T) {
	f := newFixture(t).sit(settings.Setup{Rules: model.Rules{Goal: 50, HeadStarts: [6]int{0, 30}}}, friend, friend, friend)
	game := f.Play.Game()
	game.Moves, _ = model.Classic.ParseMoves("666666666")
	f.Games[game.Key], f.Interrupted = game, game.Key
	f.launch(settings.Launch{}).Play.Hold()
	f.Clock.Advance(0)
	if f.remark() != "What a comeback! Player 1 was 30 points behind." {
		t.Errorf("got %q", f.remark())
	}
}

func TestOnlyAWinOverALevelOffersTheNext(t *testing.T) {
	for beaten, next := range map[string]string{"hold-at-10": "hold-at-20", "keep-pace": "optimal", "optimal": "", "hold-at-7": "", friend: ""} {
		f := newFixture(t).resume(beaten, 6, "6")
		f.Play.Hold()
		f.Clock.Advance(pace)
		f.Play.PlayNextLevel()
		if started := f.Play.Status().Phase == controller.PersonsTurn; started != (next != "") || started && (f.Play.Game().Players[1].Strategy != next || f.Stored.Setup.Strategies()[1] != next) {
			t.Errorf("after %s: %+v, stored %+v", beaten, f.Play.Game(), f.Stored.Setup)
		}
	}
	f := newFixture(t).resume("hold-at-10", 6, "21 6")
	f.Clock.Advance(pace)
	if f.Play.Tally().Wins != [6]int{0, 1} || f.Play.Tally().NextLevel != "" || f.remark() != "The 1s cost you 2 points." {
		t.Errorf("after a loss: %+v", f.Play.Tally())
	}
}

func TestTheNextLevelUnderHouseRulesIsThatLevelAndNotItsUsualNumber(t *testing.T) {
	f := newFixture(t).sit(settings.Setup{Rules: model.Rules{Goal: 2, Variant: model.GreedyPig, HeadStarts: [6]int{1, 1}}}, friend, "hold-at-10")
	f.Play.Roll() // a safe throw, which reaches the goal
	f.Clock.Advance(pace)
	f.Play.Hold()
	f.Clock.Advance(pace)
	f.Play.PlayNextLevel()
	if got := f.Play.Game().Players[1].Strategy; got != "medium" || f.Stored.Setup.Strategies()[1] != "hold-at-20" {
		t.Errorf("got %q, stored %+v", got, f.Stored.Setup)
	}
}

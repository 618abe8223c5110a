package controller_test

import (
	"fmt"
	"testing"

	"pig/controller"
	"pig/model"
)

// playedBefore puts a game in History in which name beat strategy with one turn of these moves.
func (f *fixture) playedBefore(name, strategy, letters string) {
	f.t.Helper()
	moves, err := model.Classic.ParseMoves(letters)
	if err != nil {
		f.t.Fatal(err)
	}
	key, rules := controller.GameKey(fmt.Sprint(len(f.Overview.Games))), model.Rules{Goal: 2}
	f.Games[key] = controller.SavedGame{Key: key, Record: model.Record{Rules: rules, Moves: moves}}
	f.Overview.Games = append(f.Overview.Games, controller.GameSummary{Key: key, Names: [2]string{name, "Computer"}, Opponent: strategy, Rules: rules, Finished: true})
}

func TestTheRemarkIsTheRarestThingThatHappened(t *testing.T) {
	for _, test := range []struct {
		name, strategy, turn string // of each earlier game
		games                int
		lowest               float64
		want                 string
	}{
		{"Pink", "hold-at-20", "6H", 3, 0.12, "Your first win over Hard!"},
		{"Ann", "keep-pace", "6H", 3, 0.5, "Your first win over Hard!"},
		{"You", "keep-pace", "6H", 3, 0.12, "What a comeback! Your chance was down to 12%."},
		{"Pink", "keep-pace", "6H", 3, 0.00001, "What a comeback! Your chance was down to 0.1%."},
		{"pink", "keep-pace", "6H", 3, 0.5, "24 points in one turn: your best ever!"},
		{"Pink", "keep-pace", "6H", 2, 0.5, "Your best turn banked 24."},
		{"Pink", "keep-pace", "6666H", 3, 0.5, "Your best turn banked 24."},
	} {
		f := newFixture(t)
		f.LowestChance = test.lowest
		for range test.games {
			f.playedBefore(test.name, test.strategy, test.turn)
		}
		f.resume("keep-pace", 24, "6666").Hold()
		f.Clock.Advance(0)
		if f.Laurels().Remark != test.want {
			t.Errorf("%+v: got %q", test, f.Laurels().Remark)
		}
	}
}

func TestAmongThreeAComebackIsInPoints(t *testing.T) {
	f := newFixture(t).sit(controller.Setup{Goal: 50, HeadStarts: [6]int{0, 30}}, friend, friend, friend)
	game := f.Game()
	game.Record.Moves, _ = model.Classic.ParseMoves("666666666")
	f.Games[game.Key], f.Interrupted = game, game.Key
	f.launch(controller.Launch{}).Hold()
	f.Clock.Advance(0)
	if f.Laurels().Remark != "What a comeback! Player 1 was 30 points behind." {
		t.Errorf("got %q", f.Laurels().Remark)
	}
}

func TestOnlyAWinOverALevelOffersTheNext(t *testing.T) {
	for beaten, next := range map[string]string{"hold-at-10": "hold-at-20", "keep-pace": "optimal", "optimal": "", "hold-at-7": "", friend: ""} {
		f := newFixture(t).resume(beaten, 6, "6")
		f.Hold()
		f.Clock.Advance(pace)
		f.PlayNextLevel()
		if started := f.Status().Phase == controller.PersonsTurn; started != (next != "") || started && (f.Game().Opponent != next || f.Stored.Setup.Opponent != next) {
			t.Errorf("after %s: %+v, stored %+v", beaten, f.Game(), f.Stored.Setup)
		}
	}
	f := newFixture(t).resume("hold-at-10", 6, "41 6")
	f.Clock.Advance(pace)
	if f.Laurels() != (controller.Laurels{Wins: [6]int{0, 1}, Remark: "The 1s cost you 4 points."}) {
		t.Errorf("after a loss: %+v", f.Laurels())
	}
}

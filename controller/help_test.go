package controller_test

import (
	"testing"

	"pig/internal/desktop/settings"
	"pig/internal/history"
)

func TestAHintIsHelpAndNeedsTheCoach(t *testing.T) {
	f := newFixture(t).resume("hold-at-20", 100, "1 4H")
	if f.Play.TakeHint() || f.Play.Game().Helped {
		t.Error("a hint was given with the coach off")
	}
	f.Preferences.ToggleCoach()
	if !f.Play.TakeHint() || !f.Games[f.Interrupted].Helped {
		t.Error("no hint, or no mark")
	}
}

func TestTheMapIsHelpOnceTheGameHasBegun(t *testing.T) {
	for moves, want := range map[string]bool{"": false, "1": true} {
		f := newFixture(t).resume("hold-at-20", 100, moves)
		if _, seat := f.Play.ConsultMap(); seat != 0 || f.Play.Game().Helped != want {
			t.Errorf("after %q: seat %d, helped %v", moves, seat, f.Play.Game().Helped)
		}
	}
}

func TestReviewingAnUnfinishedGameIsHelpWhereverItIs(t *testing.T) {
	for _, place := range []string{"board", "shelf", "another window"} {
		f := newFixture(t).resume("hold-at-20", 100, "1 4H")
		if place != "board" {
			if err := f.newGame(settings.Default().Setup); err != nil {
				t.Fatal(err)
			}
		}
		if place == "another window" {
			f.OwnedElsewhere = f.Interrupted
		}
		f.History.Review(f.Interrupted, func(history.Game, error) {})
		f.Clock.Advance(0)
		if stored := f.Games[f.Interrupted].Helped; stored != (f.OwnedElsewhere == "") {
			t.Errorf("%s: stored as helped: %v", place, stored)
		}
		if place != "board" && f.Play.Game().Helped {
			t.Errorf("%s: the wrong game is marked", place)
		}
		f.OwnedElsewhere = ""
		f.Play.Continue(f.Interrupted, func(error) {})
		f.Clock.Advance(0)
		if game := f.Play.Game(); game.Key != f.Interrupted || !game.Helped {
			t.Errorf("%s: continued as %+v", place, game)
		}
	}
}

func TestReviewingAFinishedGameIsNoHelp(t *testing.T) {
	f := newFixture(t).resume("hold-at-20", 10, "66")
	f.Play.Hold()
	f.Clock.Advance(pace)
	f.Play.PlayAgain()
	f.History.Review(f.Interrupted, func(history.Game, error) {})
	f.Clock.Advance(0)
	if f.Games[f.Interrupted].Helped {
		t.Error("it is marked")
	}
}

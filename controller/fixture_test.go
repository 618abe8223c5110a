package controller_test

import (
	"strings"
	"testing"
	"time"

	"pig/ai"
	"pig/controller"
	"pig/internal/desktop/settings"
	"pig/internal/dev/fakes"
	"pig/internal/history"
	"pig/internal/present"
	"pig/model"
)

const pace = ai.DefaultPace

// fixture is a controller with all that surrounds it. It is its view too.
type fixture struct {
	*controller.Controller
	*fakes.World
	t          *testing.T
	notices    []string
	playAnyway func()
}

func newFixture(t *testing.T) *fixture { return &fixture{World: fakes.NewWorld(), t: t} }

func (f *fixture) ShowGame(*model.Game)          {}
func (f *fixture) ShowStatus()                   {}
func (f *fixture) ShowNotice(message string)     { f.notices = append(f.notices, message) }
func (f *fixture) ShowWarning(playAnyway func()) { f.playAnyway = playAnyway }

func (f *fixture) launch(launch settings.Launch) *fixture {
	f.t.Helper()
	f.Controller = controller.New(f.Services(), launch)
	if err := f.Start(f); err != nil {
		f.t.Fatal(err)
	}
	return f
}

// resume launches into a game with the dice of oink: 1 4 6 4 1 3 1 2 2 3 4 1.
func (f *fixture) resume(opponent string, goal int, letters string) *fixture {
	f.t.Helper()
	if err := f.Interrupt(opponent, goal, letters); err != nil {
		f.t.Fatal(err)
	}
	return f.launch(settings.Launch{})
}

func (f *fixture) expectMoves(want string) {
	f.t.Helper()
	if got := model.FormatMoves(f.Play.Game().Moves); got != want {
		f.t.Fatalf("the moves are %q, want %q", got, want)
	}
	if saved := model.FormatMoves(f.Games[f.Play.Game().Key].Moves); saved != want {
		f.t.Fatalf("the saved moves are %q, want %q", saved, want)
	}
}

func (f *fixture) expectStatus(want controller.Status) {
	f.t.Helper()
	got := f.Play.Status()
	got.Delivery = (history.Delivery{})
	if got != want {
		f.t.Fatalf("the status is %+v, want %+v", got, want)
	}
}

// playOut rolls twice a turn until the game is over, and checks that nothing was sent before.
func (f *fixture) playOut() {
	f.t.Helper()
	queued := len(f.Queued)
	for f.Play.Status().Phase != controller.Over {
		if len(f.Queued) != queued {
			f.t.Fatal("a record was queued before the end")
		}
		f.Play.Roll()
		f.Play.Roll()
		f.Play.Hold()
		if f.Play.Status().Phase != controller.Over {
			f.Clock.Advance(time.Minute)
		}
	}
}

func (f *fixture) newGame(setup settings.Setup) error {
	return f.Play.NewGame(setup, f.Preferences.Current().Names)
}

func (f *fixture) remark() string {
	return present.Table{Players: f.Play.Game().Players}.Say(f.Play.Tally().Remark)
}

func names(game history.Game) string { return strings.Join(game.Players.Names(), ", ") }

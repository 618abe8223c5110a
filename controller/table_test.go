package controller_test

import (
	"testing"
	"time"

	"pig/controller"
	"pig/internal/dev/fakes"
	"pig/model"
)

const pace = controller.DefaultPace

// table is a controller with all that surrounds it. It is its view and its coach too.
type table struct {
	*controller.Controller
	*fakes.World
	t          *testing.T
	notices    []string
	playAnyway func()
	objects    bool
}

func newTable(t *testing.T) *table { return &table{World: fakes.NewWorld(), t: t} }

func (tb *table) ShowGame(*model.Game)                  {}
func (tb *table) ShowStatus()                           {}
func (tb *table) ShowDelivery(controller.Delivery)      {}
func (tb *table) ShowNotice(message string)             { tb.notices = append(tb.notices, message) }
func (tb *table) ShowWarning(_ bool, playAnyway func()) { tb.playAnyway = playAnyway }
func (tb *table) Objects(model.Situation, bool) bool    { return tb.objects }

func (tb *table) launch(launch controller.Launch) *table {
	tb.t.Helper()
	tb.Controller = controller.New(tb.Services(tb), launch)
	if err := tb.Start(tb); err != nil {
		tb.t.Fatal(err)
	}
	return tb
}

// resume launches into a game with the dice of oink: 1 4 6 4 1 3 1 2 2 3 4 1.
func (tb *table) resume(opponent string, goal int, letters string) *table {
	tb.t.Helper()
	if err := tb.Interrupt(opponent, goal, letters); err != nil {
		tb.t.Fatal(err)
	}
	return tb.launch(controller.Launch{})
}

func (tb *table) expectMoves(want string) {
	tb.t.Helper()
	if got := model.FormatMoves(tb.Game().Record.Moves); got != want {
		tb.t.Fatalf("the moves are %q, want %q", got, want)
	}
	if saved := model.FormatMoves(tb.Games[tb.Game().Key].Record.Moves); saved != want {
		tb.t.Fatalf("the saved moves are %q, want %q", saved, want)
	}
}

func (tb *table) expectStatus(want controller.Status) {
	tb.t.Helper()
	got := tb.Status()
	if got.Delivery = (controller.Delivery{}); got != want {
		tb.t.Fatalf("the status is %+v, want %+v", got, want)
	}
}

// playOut rolls twice a turn until the game is over, and checks that nothing was sent before.
func (tb *table) playOut() {
	tb.t.Helper()
	queued := len(tb.Queued)
	for tb.Status().Phase != controller.Over {
		if len(tb.Queued) != queued {
			tb.t.Fatal("a record was queued before the end")
		}
		tb.Roll()
		tb.Roll()
		tb.Hold()
		if tb.Status().Phase != controller.Over {
			tb.Clock.Advance(time.Minute)
		}
	}
}

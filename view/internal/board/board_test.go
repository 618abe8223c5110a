package board

import (
	"testing"
	"time"

	"fyne.io/fyne/v2/test"

	"pig/ai"
	"pig/controller"
	"pig/internal/desktop/settings"
	"pig/internal/dev/fakes"
	"pig/internal/history"
	"pig/internal/present"
	"pig/model"
	"pig/view/internal/kit"
)

// boardView is a window that is only the board.
type boardView struct {
	controller.View
	board *Board
}

func (v boardView) ShowGame(game *model.Game) { v.board.Watch(game) }
func (v boardView) ShowStatus()               { v.board.Update() }

func newTestBoard(t *testing.T, world *fakes.World, launch settings.Launch) *Board {
	app := test.NewTempApp(t)
	app.Settings().SetTheme(kit.NewTheme(false, 1, Palette))
	control := controller.New(world.Services(), launch)
	b := New(kit.NewShell(app.NewWindow(""), &world.Clock), control, Links{})
	if err := control.Start(boardView{board: b}); err != nil {
		t.Fatal(err)
	}
	return b
}

func TestTheDieTumblesAndConfettiFallsUnlessMotionIsReduced(t *testing.T) {
	for _, reducedBy := range []string{"", "setting", "pace", "system"} {
		world := fakes.NewWorld()
		world.Stored.ReduceMotion, world.Animated = reducedBy == "setting", reducedBy != "system"
		if reducedBy == "pace" {
			world.Stored.Pace = 0
		}
		if err := world.Interrupt("hold-at-20", 4, "1 2H"); err != nil {
			t.Fatal(err)
		}
		b := newTestBoard(t, world, settings.Launch{})
		b.control.Play.Roll()
		if waits := b.position.TurnTotal() == 0; waits != (reducedBy == "") || waits != (b.effect.kind == tumbling) {
			t.Errorf("%q: the total is %d during %+v", reducedBy, b.position.TurnTotal(), b.effect)
		}
		b.hold.Press() // which need not wait for the die
		confetti := b.result.confetti
		if fell := confetti.animation != nil; fell != (reducedBy == "") || fell && (confetti.animation.RepeatCount != 0 || confetti.fallen != 1) {
			t.Errorf("%q: the confetti's animation is %+v", reducedBy, confetti.animation)
		}
	}
}

func TestAOneIsSeenAndThenTheNextPlayerHasACleanDieAndNothingMoves(t *testing.T) {
	world := fakes.NewWorld()
	world.Animated = true
	b := newTestBoard(t, world, settings.Launch{Seed: new(model.Seed("oink"))})
	b.control.Play.Roll()
	world.Clock.Advance(b.control.Play.ThrowTime())
	if turn := b.turnOnStage(); turn.Ending != model.Lost || b.effect.kind != turnEnding {
		t.Errorf("once it has landed, the stage has %+v", turn)
	}
	world.Clock.Advance(ai.DefaultPace)
	if turn := b.turnOnStage(); len(turn.Faces) > 0 || len(b.Game.Record().Moves) != 1 || b.moverOnStage() != 1 {
		t.Errorf("before the computer rolls, the stage has %+v", turn)
	}
	world.Clock.Advance(time.Minute) // in which it rolls 4 6 4 1
	if turn := b.turnOnStage(); !b.status.CanRoll || len(turn.Faces) > 0 || b.effect.kind != noEffect {
		t.Errorf("the stage has %+v at %+v", turn, b.status)
	}
}

func TestAQuickSecondPressShowsTheFirstThrowAndGivesNothingAwayOfItsOwn(t *testing.T) {
	world := fakes.NewWorld()
	world.Animated = true
	if err := world.Interrupt("", 100, "1 4 6"); err != nil { // a 4 and a 1 come next
		t.Fatal(err)
	}
	b := newTestBoard(t, world, settings.Launch{})
	b.control.Play.Roll()
	b.control.Play.Roll()
	b.Update()
	if b.position.TurnTotal() != 14 || !b.status.CanHold {
		t.Errorf("the board has %+v at %+v", b.position, b.status)
	}
}

func TestNoTwoPlayersShareAColour(t *testing.T) {
	world := fakes.NewWorld()
	world.Known = []history.Profile{{Name: "Ann", Pig: 5}, {Name: "Ben", Pig: 3}, {Name: "Cat", Pig: 7}}
	people := newTestBoard(t, world, settings.Launch{}).control.People
	cast := CastOf(present.Table{Players: model.Players{{Name: "Player 2"}, {Strategy: "optimal"}, {Name: "Ann"}, {Name: "Ben"}, {Name: "Cat"}, {Name: "Player 6"}}}, people)
	if want := [...]colour{pink, violet, teal, blue, green, orange}; cast.colours != want || cast.Portrait(4) != PigArt(7) {
		t.Errorf("got %v, want %v", cast.colours, want)
	}
}

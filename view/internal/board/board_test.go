package board

import (
	"testing"
	"time"

	"fyne.io/fyne/v2/test"

	"pig/ai/coach"
	"pig/controller"
	"pig/internal/dev/fakes"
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

func newTestBoard(t *testing.T, world *fakes.World, stillSystem bool) *Board {
	app, advisor := test.NewTempApp(t), new(coach.Coach)
	app.Settings().SetTheme(kit.NewTheme(false, Palette))
	control := controller.New(world.Services(advisor), controller.Launch{Seed: new(model.Seed("oink"))})
	b := New(kit.NewShell(app.NewWindow(""), &world.Clock), control, advisor, Links{}, stillSystem)
	if err := control.Start(boardView{board: b}); err != nil {
		t.Fatal(err)
	}
	return b
}

func TestTheDieTumblesUnlessMotionIsReduced(t *testing.T) {
	for _, reducedBy := range []string{"", "setting", "pace", "system"} {
		world := fakes.NewWorld()
		world.Stored.ReduceMotion = reducedBy == "setting"
		if reducedBy == "pace" {
			world.Stored.Pace = 0
		}
		b := newTestBoard(t, world, reducedBy == "system")
		b.controller.Roll()
		if tumbled := b.stage.die.animation != nil; tumbled != (reducedBy == "") {
			t.Errorf("%q: tumbled %v", reducedBy, tumbled)
		}
	}
}

func TestTheComputersOneStaysInSight(t *testing.T) {
	world := fakes.NewWorld()
	b := newTestBoard(t, world, false)
	b.controller.Roll()
	world.Clock.Advance(time.Minute)
	if !b.status.CanRoll || b.stage.die.faces[0] != 1 {
		t.Errorf("the die shows %d at %+v", b.stage.die.faces, b.status)
	}
}

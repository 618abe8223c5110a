package board

import (
	"testing"
	"time"

	"fyne.io/fyne/v2/test"

	"pig/controller"
	"pig/internal/desktop/settings"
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

func newTestBoard(t *testing.T, world *fakes.World, stillSystem bool, launch settings.Launch) *Board {
	app := test.NewTempApp(t)
	app.Settings().SetTheme(kit.NewTheme(false, Palette))
	control := controller.New(world.Services(), launch)
	b := New(kit.NewShell(app.NewWindow(""), &world.Clock), control, Links{}, stillSystem)
	if err := control.Start(boardView{board: b}); err != nil {
		t.Fatal(err)
	}
	return b
}

func TestTheDieTumblesAndConfettiFallsUnlessMotionIsReduced(t *testing.T) {
	for _, reducedBy := range []string{"", "setting", "pace", "system"} {
		world := fakes.NewWorld()
		world.Stored.ReduceMotion = reducedBy == "setting"
		if reducedBy == "pace" {
			world.Stored.Pace = 0
		}
		if err := world.Interrupt("hold-at-20", 4, "1 2H"); err != nil {
			t.Fatal(err)
		}
		b := newTestBoard(t, world, reducedBy == "system", settings.Launch{})
		b.control.Play.Roll()
		if tumbled := b.stage.die.animation != nil; tumbled != (reducedBy == "") {
			t.Errorf("%q: tumbled %v", reducedBy, tumbled)
		}
		b.control.Play.Hold()
		confetti := b.result.confetti
		if fell := confetti.animation != nil; fell != (reducedBy == "") || fell && (confetti.animation.RepeatCount != 0 || confetti.fallen != 1) {
			t.Errorf("%q: the confetti's animation is %+v", reducedBy, confetti.animation)
		}
	}
}

func TestTheComputersOneStaysInSight(t *testing.T) {
	world := fakes.NewWorld()
	b := newTestBoard(t, world, false, settings.Launch{Seed: new(model.Seed("oink"))})
	b.control.Play.Roll()
	world.Clock.Advance(time.Minute)
	if !b.status.CanRoll || b.stage.die.faces[0] != 1 {
		t.Errorf("the die shows %d at %+v", b.stage.die.faces, b.status)
	}
}

func TestTensionGrowsWithTheStakeAndSlowerWhereThrowsPayMore(t *testing.T) {
	for atStake, want := range map[int]tension{0: calm, 9: calm, 10: warm, 19: warm, 20: hot, 30: burning, 900: burning} {
		if got := tensionOf(model.Classic, atStake); got != want {
			t.Errorf("%d at stake: got %d, want %d", atStake, got, want)
		}
	}
	if got := tensionOf(model.BigPig, 20); got != warm {
		t.Errorf("20 in Big Pig: got %d", got)
	}
}

package view

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"

	"pig/internal/desktop/settings"
	"pig/internal/history"
	"pig/model"
	"pig/view/internal/kit"
)

// shake is a click in which the pointer moves, as the desktop driver reports it: a drag and no tap.
func (d *desk) shake(control fyne.Draggable, end fyne.Position) {
	d.hand.ahead += time.Second
	control.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: end}})
	control.DragEnd()
	d.Clock.Advance(0)
}

func TestAShakyClickCountsUnlessItLeavesTheControl(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, "")
	inside := fyne.NewPos(12, 12)
	d.pick("Settings")
	d.shake(all[*kit.Toggle](d)[0], inside)
	d.shake(all[*kit.Choice](d)[1], fyne.NewPos(370, 12))
	d.shake(d.button("Open the records folder"), inside)
	d.shake(d.button("Open the records folder"), fyne.NewPos(12, -12))
	if !d.Stored.Mute || d.Stored.Theme != settings.DarkTheme || len(d.Opened) != 1 {
		t.Errorf("stored %+v, opened %v", d.Stored, d.Opened)
	}

	d.Overview = []history.Summary{{Key: d.Interrupted, Result: model.Result{Scores: []int{0, 0}}, Players: model.Players{{Name: "Pink"}, {Strategy: "optimal"}}}}
	d.pick("History")
	draggable := all[fyne.Draggable](d)
	row := slices.IndexFunc(draggable, func(object fyne.Draggable) bool { return fmt.Sprintf("%T", object) == "*kit.listRow" })
	d.shake(draggable[row], inside)
	d.expect("This game is unfinished")
}

func TestADoubleClickRollsOnceButTwoKeyPressesRollTwice(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, "1 4H")
	d.click("Roll")
	d.hand.ahead += 200 * time.Millisecond
	test.Tap(d.button("Roll"))
	d.expectMoves("14H6")

	d = sitDown(t, "hold-at-20", 100, "1 4H")
	d.press(fyne.KeyR, fyne.KeyR)
	d.expectMoves("14H64")
}

func TestADoubleClickDoesNotPressWhatItsFirstHalfUncovered(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, "1 4H")
	d.press(fyne.KeyF1)
	spot := &fyne.PointEvent{AbsolutePosition: fyne.NewPos(100, 580)}
	d.button("Let's play").Tapped(spot)
	d.button("Roll").Tapped(spot)
	d.expectMoves("14H")
}

func TestEnterPlaysAgainAfterAWinByTabAndSpace(t *testing.T) {
	d := sitDown(t, "hold-at-20", 10, "66")
	d.press(fyne.KeyTab, fyne.KeySpace)
	d.wait()
	d.expect("You win!")
	d.press(fyne.KeyReturn)
	d.expect("Teal is playing")
}

func TestEveryTabStopOnTheBoardHasARing(t *testing.T) {
	rings := func(d *desk) (count int) {
		for _, box := range all[*canvas.Rectangle](d) {
			if box.StrokeColor == theme.Color(kit.InkText) && box.StrokeWidth > 1 {
				count++
			}
		}
		return count
	}
	for _, moves := range []string{"", "1 4H 6"} {
		d := sitDown(t, "hold-at-20", 100, moves)
		for range 12 {
			d.press(fyne.KeyTab)
			if rings(d) != 1 {
				t.Fatalf("after %q, %T has %d rings", moves, d.window.Canvas().Focused(), rings(d))
			}
		}
	}
}

func TestTheWindowShrinksToASmallScreen(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, "")
	room := fyne.NewSize(683, 364) // 1366 by 768 at double scale, less a title bar
	d.shell.Fill(firstSize, leastSize, room)
	if size := d.window.Canvas().Size().Max(d.shell.MinSize()); size.Max(room) != room {
		t.Errorf("the window takes %v", size)
	}
}

func TestAnIconSaysWhatItIsUnderThePointer(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, "")
	d.expect("not Settings")
	d.button("Settings").MouseIn(nil)
	d.inSight("Settings")
	d.button("Settings").MouseOut()
	d.expect("not Settings")
}

func TestEscapeLeavesAPageAndThenFullScreen(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, "")
	d.pick("Full screen")
	d.press(fyne.KeyF1, fyne.KeyEscape)
	stillFull := d.window.FullScreen()
	d.press(fyne.KeyEscape)
	if !stillFull || d.window.FullScreen() {
		t.Errorf("after one: %v, after two: %v", stillFull, d.window.FullScreen())
	}
}

func TestAPageGrowsWithTheWindow(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, "")
	d.press(fyne.KeyF1)
	sizeAt := func(size fyne.Size) fyne.Size {
		d.window.Resize(size)
		d.wait()
		return d.button("Let's play").Size()
	}
	if usual, large := sizeAt(firstSize), sizeAt(fyne.NewSize(1920, 1080)); large != fyne.NewSize(1.5*usual.Width, 1.5*usual.Height) {
		t.Errorf("the button grows from %v to %v", usual, large)
	}
}

func TestAnAnswerIsInSightInTheSmallestWindow(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, "")
	d.window.Resize(leastSize)
	d.pick("Strategy map")
	d.inSight("53.1%")
	d.pick("Practice")
	for range 10 {
		if strings.Contains(d.text(), "Where would") {
			d.inSight("Turn total")
		}
		d.press(fyne.KeyR)
		verdict := "Not quite."
		if strings.Contains(d.text(), "Right!") {
			verdict = "Right!"
		}
		d.inSight(verdict)
		_, best, _ := strings.Cut(d.text(), verdict+" ")
		d.inSight(best[:15])
		d.press(fyne.KeyReturn)
	}
}

package view

import (
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"pig/controller"
	_ "pig/internal/desktop/fyneenv"
	"pig/internal/desktop/settings"
	"pig/internal/dev/fakes"
	"pig/model"
	"pig/view/internal/kit"
)

// desk is the window on Fyne's test driver, with a real controller and all else in memory.
type desk struct {
	*Window
	*fakes.World
	t    testing.TB
	hand *handTime
}

// handTime lets time pass between two clicks without the computer moving meanwhile.
type handTime struct {
	controller.Clock
	ahead time.Duration
}

func (h *handTime) Now() time.Time { return h.Clock.Now().Add(h.ahead) }

// sitDown opens the smallest window on a game with the dice of oink: 1 4 6 4 1 3 1 2 2 3 4 1.
func sitDown(t testing.TB, opponent string, goal int, letters string) *desk {
	t.Helper()
	d := &desk{World: fakes.NewWorld(), t: t}
	d.Stored.Width, d.Stored.Height = 420, 608 // 640 with the menu
	if err := d.Interrupt(opponent, goal, letters); err != nil {
		t.Fatal(err)
	}
	d.hand = &handTime{Clock: &d.Clock}
	services := d.Services()
	services.Clock = d.hand
	control := controller.New(services, settings.Launch{})
	d.Window = New(test.NewTempApp(t), Services{Controller: control, Clock: d.hand})
	if err := control.Start(d.Window); err != nil {
		t.Fatal(err)
	}
	d.Show(fyne.NewSize(1920, 1080))
	return d
}

// visit walks what is in sight, in front: a question hides what is behind it.
func (d *desk) visit(each func(fyne.CanvasObject)) {
	var walk func(fyne.CanvasObject)
	walk = func(object fyne.CanvasObject) {
		if !object.Visible() {
			return
		}
		each(object)
		var children []fyne.CanvasObject
		switch parent := object.(type) {
		case *fyne.Container:
			children = parent.Objects
		case fyne.Widget:
			children = test.WidgetRenderer(parent).Objects()
		}
		for _, child := range children {
			walk(child)
		}
	}
	if dialog := d.window.Canvas().Overlays().Top(); dialog != nil {
		walk(dialog)
	} else {
		walk(d.shell)
	}
}

// text is all the text that is drawn, as it is drawn: clipped text does not pass for whole.
func (d *desk) text() string {
	var lines []string
	d.visit(func(object fyne.CanvasObject) {
		if text, ok := object.(*canvas.Text); ok {
			lines = append(lines, text.Text)
		}
	})
	return strings.Join(lines, " ")
}

func (d *desk) expect(phrases ...string) {
	d.t.Helper()
	text := d.text()
	for _, phrase := range phrases {
		if unwanted, negated := strings.CutPrefix(phrase, "not "); negated == strings.Contains(text, unwanted) {
			d.t.Fatalf("want %q on the screen, which says: %s", phrase, text)
		}
	}
}

// all is everything of one type that is in sight.
func all[T any](d *desk) (found []T) {
	d.visit(func(object fyne.CanvasObject) {
		if match, ok := object.(T); ok {
			found = append(found, match)
		}
	})
	return found
}

// button has that label, or else one that starts so.
func (d *desk) button(label string) *kit.Button {
	d.t.Helper()
	buttons := all[*kit.Button](d)
	for _, matches := range []func(string, string) bool{strings.EqualFold, strings.HasPrefix} {
		if i := slices.IndexFunc(buttons, func(b *kit.Button) bool { return matches(b.Label, label) }); i >= 0 {
			return buttons[i]
		}
	}
	d.t.Fatalf("no button %q among: %s", label, d.text())
	return nil
}

func (d *desk) click(label string) {
	d.t.Helper()
	d.tap(d.button(label))
}

func (d *desk) tap(control fyne.Tappable) {
	d.hand.ahead += time.Second
	test.Tap(control)
	d.Clock.Advance(0)
}

func (d *desk) openRow(row int) {
	d.hand.ahead += time.Second
	all[*kit.List](d)[0].Select(row)
	d.Clock.Advance(0)
}

// press sends keys as the desktop driver does: to the focused widget alone, if there is one.
func (d *desk) press(keys ...fyne.KeyName) {
	for _, key := range keys {
		if focused, ok := d.window.Canvas().Focused().(desktop.Keyable); ok {
			focused.KeyDown(&fyne.KeyEvent{Name: key})
		} else {
			d.shell.PressKey(&fyne.KeyEvent{Name: key})
		}
		d.repeat(key)
		d.Clock.Advance(0)
	}
}

// repeat is what a key sends while it is held down.
func (d *desk) repeat(key fyne.KeyName) {
	switch focused := d.window.Canvas().Focused(); {
	case key == fyne.KeyTab:
		d.window.Canvas().FocusNext()
	case focused != nil:
		focused.TypedKey(&fyne.KeyEvent{Name: key})
	default:
		d.shell.RepeatKey(&fyne.KeyEvent{Name: key})
	}
}

func (d *desk) pick(menuItem string) {
	d.t.Helper()
	for _, menu := range d.window.MainMenu().Items {
		for _, item := range menu.Items {
			if item.Label == menuItem {
				item.Action()
				d.Clock.Advance(0)
				return
			}
		}
	}
	d.t.Fatalf("no menu item %q", menuItem)
}

func (d *desk) fields() []*kit.Field { return all[*kit.Field](d) }

func (d *desk) wait() { d.Clock.Advance(time.Minute) }

func (d *desk) expectMoves(want string) {
	d.t.Helper()
	if got := model.FormatMoves(d.control.Play.Game().Moves); got != want {
		d.t.Fatalf("the moves are %q, want %q", got, want)
	}
}

// tapCard clicks on the first person's.
func (d *desk) tapCard() { d.tap(all[*kit.Touchable](d)[1]) } // the die comes first

// inSight fails unless the line that starts so is on the screen without scrolling.
func (d *desk) inSight(start string) {
	d.t.Helper()
	for _, line := range placedTexts(d.shell, fyne.Position{}, kit.AreaOf(d.window.Canvas().Size())) {
		if strings.HasPrefix(line.text, start) && line.at.Y >= line.within.Y-1 && line.at.Y+line.at.H <= line.within.Y+line.within.H+1 {
			return
		}
	}
	d.t.Fatalf("%q is not in sight among: %s", start, d.text())
}

package view

import (
	"errors"
	"net/url"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"pig/ai/coach"
	"pig/controller"
	_ "pig/internal/desktop/fyneenv"
	"pig/internal/dev/fakes"
	"pig/model"
)

// desk is the window on Fyne's test driver, with a real controller and all else in memory.
type desk struct {
	*Window
	*fakes.World
	t testing.TB

	overview controller.Overview
	files    map[string][]controller.OpenedGame
	sounds   []controller.Sound
	hosted   []controller.HostedGame
	hostLog  []string
}

// browserless notes what the window would have opened.
type browserless struct {
	fyne.App
	desk *desk
}

func (b browserless) OpenURL(address *url.URL) error {
	b.desk.hostLog = append(b.desk.hostLog, "browse "+address.String())
	return nil
}

// sitDown opens the smallest window on a game with the dice of oink: 1 4 6 4 1 3 1 2 2 3 4 1.
func sitDown(t testing.TB, opponent string, goal int, letters string) *desk {
	t.Helper()
	d := &desk{World: fakes.NewWorld(), t: t}
	d.Stored.Width, d.Stored.Height = 420, 608 // 640 with the menu
	if err := d.Interrupt(opponent, goal, letters); err != nil {
		t.Fatal(err)
	}
	advisor := new(coach.Coach)
	control := controller.New(d.Services(advisor), controller.Launch{})
	d.Window = New(browserless{test.NewTempApp(t), d}, Services{
		Controller: control, Clock: &d.Clock, Coach: advisor, History: d, Records: d, Hosting: hostingOf{d}, Speaker: d,
	})
	if err := control.Start(d.Window); err != nil {
		t.Fatal(err)
	}
	d.Show(fyne.NewSize(1920, 1080))
	return d
}

func (d *desk) Play(sound controller.Sound)            { d.sounds = append(d.sounds, sound) }
func (d *desk) Overview() (controller.Overview, error) { return d.overview, nil }
func (d *desk) Folder() (string, error)                { return "/class records", nil }
func (d *desk) ClassicServer() string                  { return "classic.invalid:4502" }

func (d *desk) Game(key controller.GameKey) (controller.SavedGame, error) { return d.Games[key], nil }

func (d *desk) Export(game controller.SavedGame) (string, error) {
	return model.FormatMoves(game.Record.Moves), nil
}

func (d *desk) Open(path string) ([]controller.OpenedGame, error) {
	if games, found := d.files[path]; found {
		return games, nil
	}
	return nil, errors.New(path + ":2: a die has no 7")
}

func (d *desk) ParseServer(text string) (string, error) {
	if strings.Contains(text, " ") {
		return "", errors.New("an address has no spaces")
	}
	return text + ":4502", nil
}

type hostingOf struct{ *desk }

func (h hostingOf) Start() (controller.Invitation, error) {
	h.hostLog = append(h.hostLog, "start")
	return controller.Invitation{Pages: []string{"http://192.0.2.7:8080"}, LocalPage: "http://localhost:8080", Records: []string{"192.0.2.7:4502"}}, nil
}
func (h hostingOf) Stop()                          { h.hostLog = append(h.hostLog, "stop") }
func (h hostingOf) Games() []controller.HostedGame { return h.hosted }

func (h hostingOf) AllowClaims(allow bool) {
	h.hostLog = append(h.hostLog, map[bool]string{true: "claims on", false: "claims off"}[allow])
}

func (h hostingOf) Remove(id string) error {
	h.hostLog = append(h.hostLog, "remove "+id)
	return nil
}

// visit walks what is in sight, in front: a question hides what is behind it.
func (d *desk) visit(see func(fyne.CanvasObject)) {
	var walk func(fyne.CanvasObject)
	walk = func(object fyne.CanvasObject) {
		if !object.Visible() {
			return
		}
		see(object)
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
	if d.question != nil {
		walk(d.question.overlay)
	} else {
		walk(d.root)
	}
}

// words is all the text that is drawn, as it is drawn: clipped text does not pass for whole.
func (d *desk) words() string {
	var words []string
	d.visit(func(object fyne.CanvasObject) {
		if text, ok := object.(*canvas.Text); ok {
			words = append(words, text.Text)
		}
	})
	return strings.Join(words, " ")
}

func (d *desk) expect(phrases ...string) {
	d.t.Helper()
	words := d.words()
	for _, phrase := range phrases {
		if unwanted, negated := strings.CutPrefix(phrase, "not "); negated == strings.Contains(words, unwanted) {
			d.t.Fatalf("want %q on the screen, which says: %s", phrase, words)
		}
	}
}

func (d *desk) button(label string) (found *button) {
	d.t.Helper()
	d.visit(func(object fyne.CanvasObject) {
		if b, ok := object.(*button); ok && b.label == label {
			found = b
		}
	})
	if found == nil {
		d.t.Fatalf("no button %q among: %s", label, d.words())
	}
	return found
}

func (d *desk) click(label string) {
	d.t.Helper()
	test.Tap(d.button(label))
	d.Clock.Advance(0)
}

// press sends keys as the desktop driver does: to the focused widget alone, if there is one.
func (d *desk) press(keys ...fyne.KeyName) {
	for _, key := range keys {
		if focused, ok := d.window.Canvas().Focused().(desktop.Keyable); ok {
			focused.KeyDown(&fyne.KeyEvent{Name: key})
		} else {
			d.keyDown(&fyne.KeyEvent{Name: key})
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
		d.keyTyped(&fyne.KeyEvent{Name: key})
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

func (d *desk) fields() (fields []*field) {
	d.visit(func(object fyne.CanvasObject) {
		if f, ok := object.(*field); ok {
			fields = append(fields, f)
		}
	})
	return fields
}

func (d *desk) wait() { d.Clock.Advance(time.Minute) }

func (d *desk) expectMoves(want string) {
	d.t.Helper()
	if got := model.FormatMoves(d.controller.Game().Record.Moves); got != want {
		d.t.Fatalf("the moves are %q, want %q", got, want)
	}
}

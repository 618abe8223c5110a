package view

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"pig/assets"
)

// toolbar is the quiet row of buttons above the game.
type toolbar struct {
	window         *Window
	frame          *fyne.Container
	coach, hosting *button
	// buttons go from left to right; in a narrow window the last lose their labels first.
	buttons []*button
}

func newToolbar(w *Window) *toolbar {
	t := &toolbar{window: w}
	t.coach = w.newButton("Coach", w.toggleCoach).withIcon(theme.IconNameVisibility)
	t.hosting = w.newButton("Hosting", w.openHosting).withIcon(theme.IconNameComputer).filled(inkTeal)
	dice := w.newButton("Fair dice", w.openFairDice)
	dice.icon = fyne.NewStaticResource("die.svg", assets.Die)
	t.buttons = []*button{
		w.newButton("New game", w.openNewGame).withIcon(theme.IconNameContentAdd),
		t.coach,
		t.hosting,
		dice,
		w.newButton("History", w.openHistory).withIcon(theme.IconNameHistory),
		w.newButton("Settings", w.openSettings).withIcon(theme.IconNameSettings),
		w.newButton("How to play", w.openHowToPlay).withIcon(theme.IconNameHelp),
	}
	t.frame = container.New(arrangement(t.arrange))
	for _, button := range t.buttons {
		button.bare = true
		t.frame.Objects = append(t.frame.Objects, button)
	}
	return t
}

func (t *toolbar) update() {
	var fill ink
	if t.window.controller.Settings().Coach {
		fill = inkTeal
	}
	if fill != t.coach.fill || t.hosting.Visible() != t.window.hosting.on {
		t.coach.fill = fill
		showIf(t.window.hosting.on, t.hosting)
		t.frame.Refresh()
	}
}

func (t *toolbar) arrange(a area) {
	width := func(b *button) float32 {
		if !b.Visible() {
			return 0
		}
		return b.MinSize().Width - 2
	}
	spare := a.w
	for _, button := range t.buttons {
		button.compact = false
		spare -= width(button)
	}
	for i := len(t.buttons) - 1; i >= 0 && spare < 0; i-- {
		spare += width(t.buttons[i])
		t.buttons[i].compact = true
		spare -= width(t.buttons[i])
	}
	for _, button := range t.buttons {
		a.cutLeft(width(button)).inset(1, 0).place(button)
		if button == t.hosting {
			a.cutLeft(max(0, spare))
		}
	}
}

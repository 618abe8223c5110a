package board

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"pig/assets"
	"pig/internal/words"
	"pig/view/internal/kit"
)

// toolbar is the quiet row of buttons above the game.
type toolbar struct {
	frame          *fyne.Container
	coach, hosting *kit.Button
	// buttons go from left to right; in a narrow window the last lose their labels first.
	buttons []*kit.Button
}

func newToolbar(links Links, toggleCoach func()) *toolbar {
	t := &toolbar{
		coach:   kit.NewButton(words.Say("window.toolbar.coach"), toggleCoach).WithIcon(theme.IconNameVisibility),
		hosting: kit.NewButton(words.Say("window.toolbar.hosting"), links.Hosting).WithIcon(theme.IconNameComputer).Filled(kit.InkTeal),
	}
	shelf := kit.NewButton(words.Say("window.shelf.title"), links.Shelf)
	shelf.Icon = fyne.NewStaticResource("cup.svg", assets.Cup)
	t.buttons = []*kit.Button{
		kit.NewButton(words.Say("window.new_game.title"), links.NewGame).WithIcon(theme.IconNameContentAdd),
		t.coach,
		t.hosting,
		kit.NewButton(words.Say("window.turns.title"), links.Turns).WithIcon(theme.IconNameList),
		shelf,
		kit.NewButton(words.Say("practice.title"), links.Practice).WithIcon(theme.IconNameConfirm),
		kit.NewButton(words.Say("window.history.title"), links.History).WithIcon(theme.IconNameHistory),
		kit.NewButton(words.Say("window.settings.title"), links.Settings).WithIcon(theme.IconNameSettings),
		kit.NewButton(words.Say("window.how.title"), links.HowToPlay).WithIcon(theme.IconNameHelp),
	}
	t.frame = container.New(kit.Arrangement(t.arrange))
	for _, button := range t.buttons {
		button.Bare = true
		t.frame.Objects = append(t.frame.Objects, button)
	}
	return t
}

func (t *toolbar) update(coaching, hosting bool) {
	var fill kit.Ink
	if coaching {
		fill = kit.InkTeal
	}
	if fill != t.coach.Fill || t.hosting.Visible() != hosting {
		t.coach.Fill = fill
		kit.ShowIf(hosting, t.hosting)
		t.frame.Refresh()
	}
}

func (t *toolbar) arrange(a kit.Area) {
	width := func(b *kit.Button) float32 {
		if !b.Visible() {
			return 0
		}
		return b.MinSize().Width - 2
	}
	spare := a.W
	for _, button := range t.buttons {
		button.Compact = false
		spare -= width(button)
	}
	for i := len(t.buttons) - 1; i >= 0 && spare < 0; i-- {
		spare += width(t.buttons[i])
		t.buttons[i].Compact = true
		spare -= width(t.buttons[i])
	}
	for _, button := range t.buttons {
		a.CutLeft(width(button)).Inset(1, 0).Place(button)
		if button == t.hosting {
			a.CutLeft(max(0, spare))
		}
	}
}

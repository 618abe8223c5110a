package view

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// option is one thing to choose. Only a list has room for its detail and aside.
type option struct{ label, detail, aside string }

// choice picks one of a few options, by click or arrow key: side by side, or as a list.
type choice struct {
	control
	options []option
	chosen  int // -1 while the value is none of the options
	listed  bool
	changed func(chosen int)
}

const optionHeight = 48

func (w *Window) newChoice(chosen int, changed func(int), labels ...string) *choice {
	options := make([]option, len(labels))
	for i, label := range labels {
		options[i].label = label
	}
	c := w.newChoiceList(chosen, changed, options)
	c.listed, c.minSize.Height = false, 38
	return c
}

func (w *Window) newChoiceList(chosen int, changed func(int), options []option) *choice {
	c := &choice{options: options, chosen: chosen, listed: true, changed: changed}
	c.window, c.minSize.Height = w, optionHeight*float32(len(options))
	c.extend(c, c.paint)
	return c
}

func (c *choice) choose(i int) {
	if i = max(0, min(i, len(c.options)-1)); i != c.chosen {
		c.chosen = i
		c.Refresh()
		c.changed(i)
	}
}

func (c *choice) Tapped(event *fyne.PointEvent) {
	along := event.Position.X / c.Size().Width
	if c.listed {
		along = event.Position.Y / c.Size().Height
	}
	c.choose(int(along * float32(len(c.options))))
}

func (c *choice) TypedKey(event *fyne.KeyEvent) {
	switch event.Name {
	case fyne.KeyLeft, fyne.KeyUp:
		c.choose(c.chosen - 1)
	case fyne.KeyRight, fyne.KeyDown:
		c.choose(c.chosen + 1)
	default:
		c.control.TypedKey(event)
	}
}

func (c *choice) paint(p *pen, a area) {
	p.edgedBox(a, 12, inkCard, theme.ColorNameInputBorder, 1)
	c.focusRing(p, a, 12)
	rest := a
	for i, option := range c.options {
		if c.listed {
			paintListed(p, rest.cutTop(optionHeight), option, i == c.chosen)
			continue
		}
		cell, face := a.inset(3, 3).column(i, len(c.options), 0), strongFont.sized(14).centred()
		if i == c.chosen {
			p.box(cell, 9, inkPink)
			face.ink = inkOnColour
		}
		p.text(option.label, cell.inset(4, 0), face)
	}
}

func paintListed(p *pen, a area, option option, chosen bool) {
	if chosen {
		p.box(a.inset(3, 3), 9, theme.ColorNameSelection)
	}
	a = a.inset(12, 4)
	dot := a.cutLeft(20).centred(18, 18)
	p.outline(dot, 9, inkMuted, 1.5)
	if chosen {
		p.pill(dot.inset(4, 4), inkPink)
	}
	a.cutLeft(10)
	if option.aside != "" {
		p.text(option.aside, a.cutRight(strongFont.width(option.aside)+4), strongFont.in(inkMuted).right())
	}
	p.text(option.label, a.cutTop(a.h*0.55), strongFont)
	p.text(option.detail, a, smallFont)
}

// toggle is a setting that is on or off.
type toggle struct {
	control
	label   string
	on      bool
	changed func(on bool)
}

func (w *Window) newToggle(label string, on bool, changed func(bool)) *toggle {
	t := &toggle{label: label, on: on, changed: changed}
	t.window, t.minSize.Height = w, 32
	t.extend(t, t.paint)
	return t
}

func (t *toggle) Tapped(*fyne.PointEvent) {
	t.on = !t.on
	t.Refresh()
	t.changed(t.on)
}

func (t *toggle) KeyDown(event *fyne.KeyEvent) {
	if event.Name == fyne.KeySpace {
		t.Tapped(nil)
	} else {
		t.control.KeyDown(event)
	}
}

func (t *toggle) paint(p *pen, a area) {
	track := a.cutLeft(42).centred(42, 24)
	t.focusRing(p, track, 12)
	if t.on {
		p.pill(track, inkPink)
		p.pill(track.cutRight(24).inset(3, 3), inkOnColour)
	} else {
		p.edgedBox(track, 12, inkGreyed, theme.ColorNameInputBorder, 1)
		p.pill(track.cutLeft(24).inset(5, 5), inkMuted)
	}
	a.cutLeft(gap)
	p.text(t.label, a, bodyFont)
}

package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// Option is one thing to choose. Only a list has room for more than a label or a picture.
type Option struct {
	Label, Detail, Aside string
	Picture              *Picture
}

// Choice picks one of a few options, by click or arrow key: side by side, or as a list.
// Side by side it serves as tabs too. Fyne's RadioGroup and AppTabs take no arrow keys, and show no detail.
type Choice struct {
	control
	Options []Option
	Chosen  int // -1 while the value is none of the options
	listed  bool
	changed func(chosen int)
}

const optionHeight = 48

// NewChoice sets its options side by side.
func NewChoice(chosen int, changed func(int), labels ...string) *Choice {
	options := make([]Option, len(labels))
	for i, label := range labels {
		options[i].Label = label
	}
	c := NewChoiceList(chosen, changed, options)
	c.listed, c.minSize.Height = false, 38
	return c
}

// NewPictureChoice sets pictures side by side.
func NewPictureChoice(chosen int, changed func(int), pictures ...*Picture) *Choice {
	c := NewChoice(chosen, changed, make([]string, len(pictures))...)
	c.minSize.Height = 64
	for i, picture := range pictures {
		c.Options[i].Picture = picture
	}
	return c
}

// NewChoiceList sets its options one under another.
func NewChoiceList(chosen int, changed func(int), options []Option) *Choice {
	c := &Choice{Options: options, Chosen: chosen, listed: true, changed: changed}
	c.minSize.Height = optionHeight * float32(len(options))
	c.Extend(c, c.paint)
	return c
}

// Choose picks an option as the player would.
func (c *Choice) Choose(i int) {
	i = max(0, min(i, len(c.Options)-1))
	if i != c.Chosen {
		c.Chosen = i
		c.Refresh()
		c.changed(i)
	}
}

// Tapped picks the option under the pointer.
func (c *Choice) Tapped(event *fyne.PointEvent) {
	if !isFirstClick(event) {
		return
	}
	along := event.Position.X / c.Size().Width
	if c.listed {
		along = event.Position.Y / c.Size().Height
	}
	c.Choose(int(along * float32(len(c.Options))))
}

// TypedKey takes the arrows.
func (c *Choice) TypedKey(event *fyne.KeyEvent) {
	switch event.Name {
	case fyne.KeyLeft, fyne.KeyUp:
		c.Choose(c.Chosen - 1)
	case fyne.KeyRight, fyne.KeyDown:
		c.Choose(c.Chosen + 1)
	default:
		c.control.TypedKey(event)
	}
}

func (c *Choice) paint(p *Pen, a Area) {
	p.EdgedBox(a, 12, InkCard, theme.ColorNameInputBorder, 1)
	c.focusRing(p, a, 12)
	rest := a
	for i, option := range c.Options {
		if c.listed {
			paintListed(p, rest.CutTop(optionHeight), option, i == c.Chosen)
			continue
		}
		cell, face := a.Inset(3, 3).Column(i, len(c.Options), 0), StrongFont.Sized(14).Centred()
		if i == c.Chosen {
			p.Box(cell, 9, InkPink)
			face.Ink = InkOnColour
		}
		if side := min(cell.W, cell.H) - 6; option.Picture != nil {
			p.Picture(option.Picture, cell.Centred(side, side))
		}
		p.Text(option.Label, cell.Inset(4, 0), face)
	}
}

func paintListed(p *Pen, a Area, option Option, chosen bool) {
	if chosen {
		p.Box(a.Inset(3, 3), 9, theme.ColorNameSelection)
	}
	a = a.Inset(12, 4)
	dot := a.CutLeft(20).Centred(18, 18)
	p.Outline(dot, 9, InkMuted, 1.5)
	if chosen {
		p.Pill(dot.Inset(4, 4), InkPink)
	}
	a.CutLeft(10)
	option.Paint(p, a)
}

// Paint draws the option as a row of a list.
func (option Option) Paint(p *Pen, a Area) {
	if option.Picture != nil {
		p.Picture(option.Picture, a.CutLeft(34).Centred(34, 34))
		a.CutLeft(10)
	}
	if option.Aside != "" {
		p.Text(option.Aside, a.CutRight(StrongFont.Width(option.Aside)+4), StrongFont.In(InkMuted).Right())
	}
	p.Text(option.Label, a.CutTop(a.H*0.55), StrongFont)
	p.Text(option.Detail, a, SmallFont)
}

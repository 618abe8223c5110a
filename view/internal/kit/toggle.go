package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// Toggle is a setting that is on or off. Fyne's Check is a tick box, not a switch.
type Toggle struct {
	control
	label   string
	On      bool
	changed func(on bool)
}

// NewToggle calls changed at each flip.
func NewToggle(label string, on bool, changed func(bool)) *Toggle {
	t := &Toggle{label: label, On: on, changed: changed}
	t.minSize.Height = 32
	t.Extend(t, t.paint)
	return t
}

// Tapped flips it.
func (t *Toggle) Tapped(event *fyne.PointEvent) {
	if isFirstClick(event) {
		t.flip()
	}
}

func (t *Toggle) flip() {
	t.On = !t.On
	t.Refresh()
	t.changed(t.On)
}

// KeyDown flips it on Space.
func (t *Toggle) KeyDown(event *fyne.KeyEvent) {
	if event.Name == fyne.KeySpace {
		t.flip()
	} else {
		t.control.KeyDown(event)
	}
}

func (t *Toggle) paint(p *Pen, a Area) {
	track := a.CutLeft(42).Centred(42, 24)
	t.focusRing(p, track, 12)
	if t.On {
		p.Pill(track, InkPink)
		p.Pill(track.CutRight(24).Inset(3, 3), InkOnColour)
	} else {
		p.EdgedBox(track, 12, InkGreyed, theme.ColorNameInputBorder, 1)
		p.Pill(track.CutLeft(24).Inset(5, 5), InkMuted)
	}
	a.CutLeft(Gap)
	p.Text(t.label, a, BodyFont)
}

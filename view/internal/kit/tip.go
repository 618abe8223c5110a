package kit

import "fyne.io/fyne/v2"

// tip is a word beside an icon, drawn over the screen. Fyne has no tooltips, and its pop-ups take the next click.
type tip struct {
	Sketch
	owner fyne.CanvasObject // nil while there is none
	text  string
}

func newTip() *tip {
	t := new(tip)
	t.Extend(t, t.paint)
	return t
}

// set shows owner's tip, or hides it if it is the one on show.
func (t *tip) set(owner fyne.CanvasObject, text string, show bool) {
	switch {
	case show:
		t.owner, t.text = owner, text
	case owner == t.owner:
		t.owner = nil
	}
	t.Refresh()
}

// paint sets it under its owner or, at the foot of the window, above.
func (t *tip) paint(p *Pen, a Area) {
	if t.owner == nil {
		return
	}
	const height, distance = 26, 4
	driver, face := fyne.CurrentApp().Driver(), StrongFont.Sized(13).In(InkPaper).Centred()
	corner := driver.AbsolutePositionForObject(t.owner).Subtract(driver.AbsolutePositionForObject(t))
	owner := AreaOf(t.owner.Size()).Shifted(corner.X, corner.Y).Scaled(1 / t.scale())
	box := owner.Centred(min(a.W, face.Width(t.text)+2*Gap), height)
	box.X, box.Y = max(0, min(box.X, a.W-box.W)), owner.Y+owner.H+distance
	if box.Y+height > a.H {
		box.Y = owner.Y - height - distance
	}
	p.Box(box, 7, InkText)
	p.Text(t.text, box, face)
}

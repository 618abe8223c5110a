package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// Touchable is a sketch that takes a click as a short cut. Tab passes over it, so a button must do the same.
type Touchable struct {
	Sketch
	drag
	// Action is nil while a click does nothing.
	Action func()
}

// Tapped is a click.
func (t *Touchable) Tapped(event *fyne.PointEvent) {
	if t.Action != nil && isFirstClick(event) {
		t.Action()
	}
}

// DragEnd takes a click in which the pointer moved.
func (t *Touchable) DragEnd() { t.endAsClick(t.self) }

// Cursor is a hand while a click does something.
func (t *Touchable) Cursor() desktop.Cursor {
	if t.Action == nil {
		return desktop.DefaultCursor
	}
	return desktop.PointerCursor
}

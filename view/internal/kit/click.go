package kit

import (
	"time"

	"fyne.io/fyne/v2"
)

// drag saves a click in which the pointer moves, as it does on a trackpad. From 2 px on, Fyne
// takes it for a drag of the scroll around the widget, unless the widget can be dragged itself.
type drag struct{ last fyne.PointEvent }

func (d *drag) Dragged(event *fyne.DragEvent) { d.last = event.PointEvent }

func (d *drag) endedOn(object fyne.CanvasObject) bool {
	return AreaOf(object.Size()).Contains(d.last.Position)
}

func (d *drag) endAsClick(object fyne.CanvasObject) {
	if target, ok := object.(fyne.Tappable); ok && d.endedOn(object) {
		target.Tapped(&d.last)
	}
}

// click is when and where the pointer was last pressed.
type click struct {
	when  time.Time
	where *fyne.Position // nil in a list, which does not say
}

// takeClick refuses the second half of a double click, which would roll twice, or press
// whatever the first half brought under the pointer. Fyne's own way would delay every click.
func (s *Shell) takeClick(where *fyne.Position) bool {
	const reach = 6
	last, now := s.lastClick, s.Clock.Now()
	near := where == nil || last.where == nil || Around(*last.where, reach).Contains(*where)
	if near && now.Sub(last.when) < fyne.CurrentApp().Driver().DoubleTapDelay() {
		return false
	}
	s.lastClick = click{now, where}
	return true
}

func isFirstClick(event *fyne.PointEvent) bool {
	return currentShell().takeClick(new(event.AbsolutePosition))
}

package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// List is Fyne's List, with drawn rows. It keeps the hot keys alive.
type List struct {
	widget.List
	ring           *Sketch
	focused, byKey bool
	// Open, if set, is what a click or Enter does with a row.
	Open func(row int)
}

// listRow takes a shaky click, and leaves a steady one to the list.
type listRow struct {
	Sketch
	drag
	pick func()
}

func (r *listRow) DragEnd() {
	if r.endedOn(r) {
		r.pick()
	}
}

// NewList draws only the rows in sight, so it may be of any length.
func NewList(rowHeight float32, length func() int, draw func(p *Pen, a Area, row int)) *List {
	l := new(List)
	l.Length, l.HideSeparators = length, true
	l.CreateItem = func() fyne.CanvasObject {
		item := new(listRow)
		item.Extend(item, func(*Pen, Area) {})
		item.minSize.Height = rowHeight
		return item
	}
	l.UpdateItem = func(row int, object fyne.CanvasObject) {
		if item, ok := object.(*listRow); ok {
			item.pick = func() { l.Select(row) }
			item.draw = func(p *Pen, a Area) {
				if row < length() { // Fyne may lay out a row that has just gone
					draw(p, a, row)
				}
			}
			item.Refresh()
		}
	}
	l.OnSelected = func(row int) {
		l.UnselectAll()
		if l.Open != nil && (l.byKey || currentShell().takeClick(nil)) {
			l.Open(row)
		}
	}
	l.ring = NewSketch(0, func(p *Pen, a Area) {
		if l.focused && (l.Open == nil || length() == 0) { // or else a marked row shows the focus
			p.Outline(a, 10, InkText, 2)
		}
	})
	l.ExtendBaseWidget(l)
	return l
}

// CreateRenderer lays a focus ring over Fyne's rows.
func (l *List) CreateRenderer() fyne.WidgetRenderer { return ringed{l.List.CreateRenderer(), l.ring} }

type ringed struct {
	fyne.WidgetRenderer
	ring *Sketch
}

func (r ringed) Objects() []fyne.CanvasObject {
	return append(slices.Clip(r.WidgetRenderer.Objects()), r.ring)
}

func (r ringed) Layout(size fyne.Size) {
	r.WidgetRenderer.Layout(size)
	r.ring.Resize(size)
}

func (r ringed) Refresh() {
	r.WidgetRenderer.Refresh()
	r.ring.Refresh()
}

// FocusGained shows the focus.
func (l *List) FocusGained() {
	l.focused = true
	l.List.FocusGained()
	l.ring.Refresh()
}

// FocusLost hides it.
func (l *List) FocusLost() {
	l.focused = false
	l.List.FocusLost()
	l.ring.Refresh()
}

// Tall gives the list a height, for a page that scrolls.
func (l *List) Tall(height float32) *fyne.Container {
	return Sized(func() float32 { return height }, func(a Area, place Placer) { place(l, a) }, l)
}

// KeyDown opens the marked row on Space or Enter.
func (l *List) KeyDown(event *fyne.KeyEvent) {
	if key := plainKey(event); l.Open != nil && (key == fyne.KeyReturn || key == fyne.KeySpace) {
		l.byKey = true
		l.List.TypedKey(&fyne.KeyEvent{Name: fyne.KeySpace})
		l.byKey = false
	} else {
		currentShell().PressKey(event)
	}
}

// KeyUp is for Fyne.
func (l *List) KeyUp(*fyne.KeyEvent) {}

// TypedKey adds the page keys, Home and End to Fyne's arrows.
func (l *List) TypedKey(event *fyne.KeyEvent) {
	const rowsInAPage = 8
	step, rows := event.Name, 1
	switch event.Name {
	case fyne.KeyUp, fyne.KeyDown:
	case fyne.KeyPageUp:
		step, rows = fyne.KeyUp, rowsInAPage
	case fyne.KeyPageDown:
		step, rows = fyne.KeyDown, rowsInAPage
	case fyne.KeyHome:
		l.ScrollToTop()
		return
	case fyne.KeyEnd:
		l.ScrollToBottom()
		return
	default:
		currentShell().RepeatKey(event)
		return
	}
	for range rows {
		l.List.TypedKey(&fyne.KeyEvent{Name: step})
	}
}

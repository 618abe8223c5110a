package view

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// list is a scrolling list of drawn rows, of any length, that keeps the hot keys alive.
type list struct {
	widget.List
	window *Window
	zoom   float32
	// open, if set, is what a click or Enter does with a row.
	open func(row int)
}

func (w *Window) newList(rowHeight float32, length func() int, draw func(p *pen, a area, row int)) *list {
	l := &list{window: w, zoom: 1}
	l.Length, l.HideSeparators = length, true
	l.CreateItem = func() fyne.CanvasObject {
		item := newSketch(rowHeight, func(*pen, area) {})
		item.zoom = l.zoom
		return item
	}
	l.UpdateItem = func(row int, object fyne.CanvasObject) {
		if item, ok := object.(*sketch); ok {
			item.zoom, item.draw = l.zoom, func(p *pen, a area) {
				if row < length() { // Fyne may lay out a row that has just gone
					draw(p, a, row)
				}
			}
			item.Refresh()
		}
	}
	l.OnSelected = func(row int) {
		l.UnselectAll()
		if l.open != nil {
			l.open(row)
		}
	}
	l.ExtendBaseWidget(l)
	return l
}

func (l *list) setZoom(zoom float32) {
	if zoom != l.zoom {
		l.zoom = zoom
		l.Refresh()
	}
}

func (l *list) KeyDown(event *fyne.KeyEvent) {
	if key := plainKey(event); l.open != nil && (key == fyne.KeyReturn || key == fyne.KeySpace) {
		l.List.TypedKey(&fyne.KeyEvent{Name: fyne.KeySpace})
	} else {
		l.window.keyDown(event)
	}
}

func (l *list) KeyUp(*fyne.KeyEvent) {}

func (l *list) TypedKey(event *fyne.KeyEvent) {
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
		l.window.keyTyped(event)
		return
	}
	for range rows {
		l.List.TypedKey(&fyne.KeyEvent{Name: step})
	}
}

package view

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// hotKeys are a screen's keys.
type hotKeys struct {
	// once fire when the key goes down, and never again while it is held.
	once map[fyne.KeyName]func()
	// repeating fire for as long as the key is held.
	repeating map[fyne.KeyName]func()
}

// activeKeys are those of what is in front. Fyne would let keys through to what is behind a dialog.
func (w *Window) activeKeys() hotKeys {
	switch {
	case w.question != nil:
		return w.question.keys
	case w.window.Canvas().Overlays().Top() != nil: // one of Fyne's own
		return hotKeys{}
	case len(w.pages) > 0:
		return w.front().keys
	default:
		return w.board.keys
	}
}

func (w *Window) keyDown(event *fyne.KeyEvent) {
	if driver, ok := w.app.Driver().(desktop.Driver); ok && driver.CurrentKeyModifiers()&^fyne.KeyModifierShift != 0 {
		return // Ctrl+H is not Hold
	}
	if event.Name == fyne.KeyEscape && w.fileDialog != nil {
		w.fileDialog.Hide()
	} else if action := w.activeKeys().once[plainKey(event)]; action != nil {
		action()
	}
}

func (w *Window) keyTyped(event *fyne.KeyEvent) {
	if action := w.activeKeys().repeating[event.Name]; action != nil {
		action()
	}
}

// plainKey treats the keypad's Enter as the main one.
func plainKey(event *fyne.KeyEvent) fyne.KeyName {
	if event.Name == fyne.KeyEnter {
		return fyne.KeyReturn
	}
	return event.Name
}

// control is a sketch that can have the focus. Fyne gives keys to nothing else
// while it has, so it passes on those that it does not use.
type control struct {
	sketch
	window           *Window
	focused, hovered bool
}

func (c *control) FocusGained() {
	c.focused = true
	c.window.reveal(c.self)
	c.self.Refresh()
}

func (c *control) FocusLost() {
	c.focused = false
	c.self.Refresh()
}

func (c *control) KeyDown(event *fyne.KeyEvent)  { c.window.keyDown(event) }
func (c *control) TypedKey(event *fyne.KeyEvent) { c.window.keyTyped(event) }
func (c *control) KeyUp(*fyne.KeyEvent)          {}
func (c *control) TypedRune(rune)                {}

func (c *control) MouseIn(*desktop.MouseEvent) {
	c.hovered = true
	c.self.Refresh()
}

func (c *control) MouseOut() {
	c.hovered = false
	c.self.Refresh()
}

func (c *control) MouseMoved(*desktop.MouseEvent) {}

// focusRing marks the control that Space will press.
func (c *control) focusRing(p *pen, a area, radius float32) {
	if c.focused {
		p.outline(a.inset(-3, -3), radius+3, inkText, 2)
	}
}

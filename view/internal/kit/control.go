package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// control is a sketch that can have the focus. Fyne gives keys to nothing else
// while it has, so it passes on those that it does not use.
type control struct {
	Sketch
	drag
	focused, hovered bool
}

func (c *control) FocusGained() {
	c.focused = true
	currentShell().Reveal(c.self)
	c.self.Refresh()
}

func (c *control) FocusLost() {
	c.focused = false
	c.self.Refresh()
}

func (c *control) KeyDown(event *fyne.KeyEvent)  { currentShell().PressKey(event) }
func (c *control) TypedKey(event *fyne.KeyEvent) { currentShell().RepeatKey(event) }
func (c *control) KeyUp(*fyne.KeyEvent)          {}
func (c *control) TypedRune(rune)                {}

func (c *control) DragEnd() { c.endAsClick(c.self) }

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
func (c *control) focusRing(p *Pen, a Area, radius float32) {
	if c.focused {
		p.Outline(a.Inset(-3, -3), radius+3, InkText, 2)
	}
}

// FirstControl is the first thing in object that can have the focus, or nil.
func FirstControl(object fyne.CanvasObject) fyne.Focusable {
	if !object.Visible() {
		return nil
	}
	if group, ok := object.(*fyne.Container); ok {
		for _, child := range group.Objects {
			if first := FirstControl(child); first != nil {
				return first
			}
		}
	}
	first, _ := object.(fyne.Focusable)
	return first
}

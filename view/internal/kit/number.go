package kit

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
)

// NumberField is a whole number under a label, typed or stepped.
type NumberField struct {
	Frame *fyne.Container
	Field *Field
}

// NewNumberField calls step with -1 or 1 for its buttons, and changed whenever the text is.
func NewNumberField(label string, step func(by int), changed func()) *NumberField {
	const labelHeight, side = 20, 34
	n := &NumberField{Field: NewField("", "")}
	n.Field.OnChanged = func(string) { changed() }
	n.Field.Scroll, n.Field.Wrapping = container.ScrollNone, fyne.TextWrapOff
	title := NewSketch(0, func(p *Pen, a Area) { p.Text(label, a, SmallFont.Centred()) })
	less := NewIconButton(theme.IconNameContentRemove, currentShell().labels.Less, func() { step(-1) })
	more := NewIconButton(theme.IconNameContentAdd, currentShell().labels.More, func() { step(1) })
	less.Stepper, more.Stepper = true, true
	n.Frame = Sized(func() float32 { return labelHeight + 38 }, func(a Area, place Placer) {
		a = a.Centred(min(a.W, 150), a.H)
		place(title, a.CutTop(labelHeight))
		button := min(side, a.W*0.28)
		place(less, a.CutLeft(button))
		place(more, a.CutRight(button))
		place(n.Field, a.Inset(2, 0))
	}, title, less, n.Field, more)
	return n
}

// Value is false unless the text is a whole number.
func (n *NumberField) Value() (value int, ok bool) {
	value, err := strconv.Atoi(strings.TrimSpace(n.Field.Text))
	return value, err == nil
}

// Set shows a number without calling changed.
func (n *NumberField) Set(value int) { n.show(strconv.Itoa(value)) }

// Clear empties the field without calling changed.
func (n *NumberField) Clear() { n.show("") }

func (n *NumberField) show(text string) {
	if text != n.Field.Text {
		n.Field.Text, n.Field.CursorColumn = text, len(text)
		n.Field.Refresh()
	}
}

package view

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// field is a line to type in. It keeps the letters, and leaves Escape and Enter to the screen.
type field struct {
	widget.Entry
	window *Window
}

func (w *Window) newField(text, placeholder string) *field {
	f := &field{window: w}
	f.Text, f.PlaceHolder = text, placeholder
	f.Wrapping = fyne.TextWrap(fyne.TextTruncateClip) // scroll, where Fyne would widen the window
	f.CursorColumn = len([]rune(text))
	f.ExtendBaseWidget(f)
	return f
}

func (f *field) KeyDown(event *fyne.KeyEvent) {
	if key := plainKey(event); key == fyne.KeyEscape || key == fyne.KeyReturn {
		f.window.keyDown(event)
	} else {
		f.Entry.KeyDown(event)
	}
}

func (f *field) FocusGained() {
	f.Entry.FocusGained()
	f.window.reveal(f)
}

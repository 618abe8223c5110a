package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Field is Fyne's Entry, for one line. It keeps the letters, and leaves Escape and Enter to the screen.
type Field struct{ widget.Entry }

// NewField starts with the cursor after text.
func NewField(text, placeholder string) *Field {
	f := new(Field)
	f.Text, f.PlaceHolder = text, placeholder
	f.Wrapping = fyne.TextWrap(fyne.TextTruncateClip) // scroll, where Fyne would widen the window
	f.CursorColumn = len([]rune(text))
	f.ExtendBaseWidget(f)
	return f
}

// KeyDown passes Escape and Enter on.
func (f *Field) KeyDown(event *fyne.KeyEvent) {
	if key := plainKey(event); key == fyne.KeyEscape || key == fyne.KeyReturn {
		currentShell().PressKey(event)
	} else {
		f.Entry.KeyDown(event)
	}
}

// FocusGained scrolls it into sight.
func (f *Field) FocusGained() {
	f.Entry.FocusGained()
	currentShell().Reveal(f)
}

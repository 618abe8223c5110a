package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
)

// Button is drawn here because Fyne's cannot show a hot key or take a colour of
// its own, and is pressed again and again by a held Space.
type Button struct {
	control
	Label string
	// Tip says what an icon alone stands for. A compact button has its label for that.
	Tip     string
	Icon    fyne.Resource
	Picture *Picture // in the icon's place
	key     string   // the hot key to show on it
	// Fill is its colour; without one it is an outlined card, or, if bare, only its label.
	Fill                 Ink
	Bare, Large, Compact bool // Compact leaves the label out
	// Stepper counts both halves of a double click.
	Stepper  bool
	disabled bool
	Action   func()
}

// NewButton is an outlined one.
func NewButton(label string, action func()) *Button {
	b := &Button{Label: label, Action: action}
	b.Extend(b, b.paint)
	return b
}

// NewIconButton has no label, and shows tip under the pointer.
func NewIconButton(icon fyne.ThemeIconName, tip string, action func()) *Button {
	b := NewButton("", action).WithIcon(icon)
	b.Tip = tip
	return b
}

// Filled gives it a colour.
func (b *Button) Filled(fill Ink) *Button { b.Fill = fill; return b }

// Keyed shows a hot key on it. The screen's HotKeys make that key work.
func (b *Button) Keyed(key string) *Button { b.key = key; return b }

// WithIcon puts one of Fyne's icons before the label.
func (b *Button) WithIcon(icon fyne.ThemeIconName) *Button {
	b.Icon = theme.DefaultTheme().Icon(icon)
	return b
}

// Set changes what the button says and whether it can be pressed.
func (b *Button) Set(label string, enabled bool) {
	b.Label, b.disabled = label, !enabled
	b.Refresh()
}

// Press does nothing while it is greyed or hidden.
func (b *Button) Press() {
	if !b.disabled && b.Visible() {
		b.showTip(false)
		b.Action()
	}
}

// Tapped is a click.
func (b *Button) Tapped(event *fyne.PointEvent) {
	if !b.disabled && (b.Stepper || isFirstClick(event)) {
		b.Press()
	}
}

// KeyDown presses it on Space or Enter.
func (b *Button) KeyDown(event *fyne.KeyEvent) {
	if key := plainKey(event); !b.disabled && (key == fyne.KeySpace || key == fyne.KeyReturn) {
		b.Press()
	} else {
		b.control.KeyDown(event)
	}
}

// MouseIn shows the tip.
func (b *Button) MouseIn(event *desktop.MouseEvent) {
	b.control.MouseIn(event)
	b.showTip(true)
}

// MouseOut hides it.
func (b *Button) MouseOut() {
	b.control.MouseOut()
	b.showTip(false)
}

// FocusGained shows the tip.
func (b *Button) FocusGained() {
	b.control.FocusGained()
	b.showTip(true)
}

// FocusLost hides it.
func (b *Button) FocusLost() {
	b.control.FocusLost()
	b.showTip(false)
}

func (b *Button) showTip(show bool) {
	text := b.Tip
	if b.Compact {
		text = b.Label
	}
	if text != "" {
		currentShell().tip.set(b, text, show)
	}
}

// Disabled has Tab pass over a greyed button.
func (b *Button) Disabled() bool { return b.disabled }

// Enable is for Fyne.
func (b *Button) Enable() { b.Set(b.Label, true) }

// Disable is for Fyne.
func (b *Button) Disable() { b.Set(b.Label, false) }

const buttonIconSize, buttonPictureSize = 18, 28

func (b *Button) font() Font {
	if b.Large {
		return StrongFont.Sized(19)
	}
	return StrongFont.Sized(14)
}

// widths are those of the icon, the label and the key, each with the space that sets it off.
func (b *Button) widths() (icon, label, key float32) {
	if !b.Compact && b.Label != "" {
		label = b.font().Width(b.Label)
	}
	if b.Icon != nil {
		icon = buttonIconSize + min(label, 6)
	}
	if b.Picture != nil {
		icon = buttonPictureSize + min(label, 6)
	}
	if b.key != "" {
		key = 8 + max(20, keyFont.Width(b.key)+10)
	}
	return icon, label, key
}

// Width has room for all that it shows, in unscaled units.
func (b *Button) Width() float32 {
	icon, label, key := b.widths()
	return icon + label + key + 20
}

// MinSize has room for all that it shows.
func (b *Button) MinSize() fyne.Size {
	if b.Large {
		return fyne.NewSize(0, 58*b.scale()) // so that a row gives Roll and Hold the same width
	}
	return fyne.NewSize(b.Width()*b.scale(), 40*b.scale())
}

var keyFont = Font{Size: 11, bold: true, align: fyne.TextAlignCenter}

func (b *Button) paint(p *Pen, a Area) {
	const radius = 12
	face := b.font()
	switch {
	case b.disabled:
		p.Panel(a, radius, InkGreyed, InkGreyed, 0)
		face.Ink = InkMuted
	case b.Fill != "":
		p.Panel(a, radius, b.Fill, b.Fill, 0)
		face.Ink = InkOnColour
	case b.Bare:
		face.Ink = InkMuted
	default:
		p.EdgedBox(a, radius, InkCard, theme.ColorNameInputBorder, 1)
	}
	if b.hovered && !b.disabled {
		p.Box(a, radius, InkHover)
	}
	b.focusRing(p, a, radius)

	icon, label, key := b.widths()
	for ; icon+label+key > a.W-12 && face.Size > 13; label = face.Width(b.Label) {
		face.Size--
	}
	a = a.Centred(min(icon+label+key, a.W-8), a.H)
	if b.Icon != nil {
		slot := a.CutLeft(icon)
		p.icon(b.Icon, slot.CutLeft(buttonIconSize).Centred(buttonIconSize, buttonIconSize), face.Ink)
	}
	if b.Picture != nil {
		slot := a.CutLeft(icon)
		p.Picture(b.Picture, slot.CutLeft(buttonPictureSize).Centred(buttonPictureSize, buttonPictureSize))
	}
	if b.key != "" {
		slot := a.CutRight(key)
		keycap := slot.CutRight(key-8).Centred(key-8, 20)
		p.Outline(keycap, 5, face.Ink, 1)
		p.Text(b.key, keycap, keyFont.In(face.Ink))
	}
	if label > 0 {
		p.Text(b.Label, a, face)
	}
}

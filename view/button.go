package view

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// button is Pig's button. Unlike Fyne's, it keeps the hot keys alive while it
// has the focus, and a held Space presses it once.
type button struct {
	control
	label string
	icon  fyne.Resource
	key   string // the hot key to show on it
	// fill is its colour; without one it is an outlined card, or, if bare, only its label.
	fill                 ink
	bare, large, compact bool // compact leaves the label out
	disabled             bool
	action               func()
}

func (w *Window) newButton(label string, action func()) *button {
	b := &button{label: label, action: action}
	b.window = w
	b.extend(b, b.paint)
	return b
}

func (b *button) filled(fill ink) *button  { b.fill = fill; return b }
func (b *button) keyed(key string) *button { b.key = key; return b }

func (b *button) withIcon(icon fyne.ThemeIconName) *button {
	b.icon = theme.DefaultTheme().Icon(icon)
	return b
}

// set changes what the button says and whether it can be pressed.
func (b *button) set(label string, enabled bool) {
	b.label, b.disabled = label, !enabled
	b.Refresh()
}

func (b *button) press() {
	if !b.disabled && b.Visible() {
		b.action()
	}
}

func (b *button) Tapped(*fyne.PointEvent) { b.press() }

func (b *button) KeyDown(event *fyne.KeyEvent) {
	if key := plainKey(event); !b.disabled && (key == fyne.KeySpace || key == fyne.KeyReturn) {
		b.press()
	} else {
		b.control.KeyDown(event)
	}
}

// Disabled, with Enable and Disable, has Tab pass over a greyed button.
func (b *button) Disabled() bool { return b.disabled }
func (b *button) Enable()        { b.set(b.label, true) }
func (b *button) Disable()       { b.set(b.label, false) }

const buttonIconSize = 18

func (b *button) font() font {
	if b.large {
		return strongFont.sized(19)
	}
	return strongFont.sized(14)
}

// widths are those of the icon, the label and the key, each with the space that sets it off.
func (b *button) widths() (icon, label, key float32) {
	if !b.compact && b.label != "" {
		label = b.font().width(b.label)
	}
	if b.icon != nil {
		icon = buttonIconSize + min(label, 6)
	}
	if b.key != "" {
		key = 8 + max(20, keyFont.width(b.key)+10)
	}
	return icon, label, key
}

func (b *button) MinSize() fyne.Size {
	icon, label, key := b.widths()
	if b.large {
		return fyne.NewSize(0, 58) // so that a row gives Roll and Hold the same width
	}
	return fyne.NewSize(icon+label+key+20, 40)
}

var keyFont = font{size: 11, bold: true, align: fyne.TextAlignCenter}

func (b *button) paint(p *pen, a area) {
	const radius = 12
	face := b.font()
	switch {
	case b.disabled:
		p.panel(a, radius, inkGreyed, inkGreyed, 0)
		face.ink = inkMuted
	case b.fill != "":
		p.panel(a, radius, b.fill, b.fill, 0)
		face.ink = inkOnColour
	case b.bare:
		face.ink = inkMuted
	default:
		p.edgedBox(a, radius, inkCard, theme.ColorNameInputBorder, 1)
	}
	if b.hovered && !b.disabled {
		p.box(a, radius, inkHover)
	}
	b.focusRing(p, a, radius)

	icon, label, key := b.widths()
	for ; icon+label+key > a.w-12 && face.size > 13; label = face.width(b.label) {
		face.size--
	}
	a = a.centred(min(icon+label+key, a.w-8), a.h)
	if b.icon != nil {
		slot := a.cutLeft(icon)
		p.icon(b.icon, slot.cutLeft(buttonIconSize).centred(buttonIconSize, buttonIconSize), face.ink)
	}
	if b.key != "" {
		slot := a.cutRight(key)
		keycap := slot.cutRight(key-8).centred(key-8, 20)
		p.outline(keycap, 5, face.ink, 1)
		p.text(b.key, keycap, keyFont.in(face.ink))
	}
	if label > 0 {
		p.text(b.label, a, face)
	}
}

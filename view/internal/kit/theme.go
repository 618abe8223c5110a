package kit

import (
	"image/color"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// Ink is a colour by its role, which the theme turns into a light or a dark one.
type Ink = fyne.ThemeColorName

// The inks.
const (
	InkPaper    Ink = theme.ColorNameBackground
	InkText     Ink = theme.ColorNameForeground
	InkPink     Ink = theme.ColorNamePrimary
	InkOnColour Ink = theme.ColorNameForegroundOnPrimary
	InkLoss     Ink = theme.ColorNameError
	InkGold     Ink = theme.ColorNameWarning
	InkLine     Ink = theme.ColorNameSeparator
	InkHover    Ink = theme.ColorNameHover
	InkCard     Ink = "kit.card"
	InkMuted    Ink = "kit.muted"
	InkPinkSoft Ink = "kit.pinkSoft"
	InkTeal     Ink = "kit.teal"
	InkTealSoft Ink = "kit.tealSoft"
	InkGreyed   Ink = "kit.greyed"
	InkScrim    Ink = "kit.scrim"
)

// Palette holds each ink's light and dark colour, as RRGGBBAA.
type Palette map[Ink][2]uint32

var palette = Palette{
	InkPaper:    {0xFFF6EEFF, 0x1E1820FF},
	InkCard:     {0xFFFFFFFF, 0x2B232EFF},
	InkText:     {0x33232BFF, 0xF7ECEFFF},
	InkMuted:    {0x75616AFF, 0xB7A5AEFF},
	InkLine:     {0xEBD9D0FF, 0x463A4BFF},
	InkPink:     {0xC92A62FF, 0xFF85ACFF},
	InkPinkSoft: {0xF6B3CAFF, 0x8A4762FF},
	InkTeal:     {0x0E7680FF, 0x5AD0D7FF},
	InkTealSoft: {0x9FD6DAFF, 0x356F76FF},
	InkOnColour: {0xFFFFFFFF, 0x24141BFF},
	InkLoss:     {0xB3261EFF, 0xFF8A80FF},
	InkGold:     {0x9A6200FF, 0xF2C14EFF},
	InkHover:    {0x33232B14, 0xFFFFFF18},
	InkGreyed:   {0xF0E4DDFF, 0x342B38FF},
	InkScrim:    {0x33232B80, 0x000000A0},

	theme.ColorNameButton:            {0xF0E4DDFF, 0x3A303EFF},
	theme.ColorNameDisabled:          {0x75616AFF, 0xB7A5AEFF}, // the stock dark one is unreadable
	theme.ColorNamePlaceHolder:       {0x8C7881FF, 0x9C8A94FF},
	theme.ColorNameInputBackground:   {0xFFFFFFFF, 0x2B232EFF},
	theme.ColorNameInputBorder:       {0xCDB5ABFF, 0x6B5A72FF},
	theme.ColorNameMenuBackground:    {0xFFFFFFFF, 0x2B232EFF},
	theme.ColorNameOverlayBackground: {0xFFF6EEFF, 0x2B232EFF},
	theme.ColorNameFocus:             {0xC92A6233, 0xFF85AC40},
	theme.ColorNameSelection:         {0xC92A6233, 0xFF85AC40},
	theme.ColorNameHyperlink:         {0xC92A62FF, 0xFF85ACFF},
	theme.ColorNameScrollBar:         {0x75616A80, 0xB7A5AE80},
	theme.ColorNameShadow:            {0x33232B22, 0x00000055},
}

// kitTheme is Fyne's own theme in the kit's colours.
type kitTheme struct {
	fyne.Theme
	dark bool
	zoom float32
	more *Palette // a pointer, so that themes can be compared
}

// NewTheme has the kit's inks, and more. zoom enlarges all that is drawn.
func NewTheme(dark bool, zoom float32, more *Palette) fyne.Theme {
	return kitTheme{theme.DefaultTheme(), dark, zoom, more}
}

const zoomName fyne.ThemeSizeName = "kit.zoom"

// Zoom is the theme's.
func Zoom() float32 { return max(1, theme.Size(zoomName)) }

func (t kitTheme) Color(name fyne.ThemeColorName, _ fyne.ThemeVariant) color.Color {
	shade := 0
	if t.dark {
		shade = 1
	}
	if name == InkText {
		// Menus take 95% of this opacity for their shortcuts, and then keep its low
		// byte: of 0xFFFF that leaves 20%, and of this all but opaque one 100%.
		r, g, b, _ := RGBA(palette[name][shade]).RGBA()
		return color.RGBA64{R: uint16(r), G: uint16(g), B: uint16(b), A: 0xFFCA}
	}
	if colours, ours := palette[name]; ours {
		return RGBA(colours[shade])
	}
	if colours, ours := (*t.more)[name]; ours {
		return RGBA(colours[shade])
	}
	return t.Theme.Color(name, [2]fyne.ThemeVariant{theme.VariantLight, theme.VariantDark}[shade])
}

// textSizePrefix starts a size's name that ends in the size itself, since Fyne's text takes only names.
const textSizePrefix = "kit.text."

func textSizeName(size float32) fyne.ThemeSizeName {
	return fyne.ThemeSizeName(textSizePrefix + strconv.Itoa(int(size)))
}

func (t kitTheme) Size(name fyne.ThemeSizeName) float32 {
	switch digits, isText := strings.CutPrefix(string(name), textSizePrefix); {
	case isText:
		size, _ := strconv.Atoi(digits) // textSizeName wrote them
		return whole(float32(size) * t.zoom)
	case name == zoomName:
		return t.zoom
	case name == theme.SizeNameText:
		return whole(t.Theme.Size(name) * t.zoom)
	case name == theme.SizeNameInputRadius || name == theme.SizeNameSelectionRadius:
		return 9
	default:
		return t.Theme.Size(name)
	}
}

// RGBA is the colour RRGGBBAA.
func RGBA(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 24), G: uint8(hex >> 16), B: uint8(hex >> 8), A: uint8(hex)}
}

package view

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"pig/model"
)

// ink is a colour by its role, which the theme turns into a light or a dark one.
type ink = fyne.ThemeColorName

const (
	inkPaper    ink = theme.ColorNameBackground
	inkText     ink = theme.ColorNameForeground
	inkPink     ink = theme.ColorNamePrimary
	inkOnColour ink = theme.ColorNameForegroundOnPrimary
	inkLoss     ink = theme.ColorNameError
	inkGold     ink = theme.ColorNameWarning
	inkLine     ink = theme.ColorNameSeparator
	inkHover    ink = theme.ColorNameHover
	inkCard     ink = "pig.card"
	inkMuted    ink = "pig.muted"
	inkPinkSoft ink = "pig.pinkSoft"
	inkTeal     ink = "pig.teal"
	inkTealSoft ink = "pig.tealSoft"
	inkGreyed   ink = "pig.greyed"
	inkConfetti ink = "pig.confetti"
	inkScrim    ink = "pig.scrim"
	inkDie      ink = "pig.die"
	inkDieEdge  ink = "pig.dieEdge"
	inkPip      ink = "pig.pip"
	inkPipOne   ink = "pig.pipOne"
)

// palette holds each ink's light and dark colour, as RRGGBBAA.
var palette = map[ink][2]uint32{
	inkPaper:    {0xFFF6EEFF, 0x1E1820FF},
	inkCard:     {0xFFFFFFFF, 0x2B232EFF},
	inkText:     {0x33232BFF, 0xF7ECEFFF},
	inkMuted:    {0x75616AFF, 0xB7A5AEFF},
	inkLine:     {0xEBD9D0FF, 0x463A4BFF},
	inkPink:     {0xC92A62FF, 0xFF85ACFF},
	inkPinkSoft: {0xF6B3CAFF, 0x8A4762FF},
	inkTeal:     {0x0E7680FF, 0x5AD0D7FF},
	inkTealSoft: {0x9FD6DAFF, 0x356F76FF},
	inkOnColour: {0xFFFFFFFF, 0x24141BFF},
	inkLoss:     {0xB3261EFF, 0xFF8A80FF},
	inkGold:     {0x9A6200FF, 0xF2C14EFF},
	inkHover:    {0x33232B14, 0xFFFFFF18},
	inkGreyed:   {0xF0E4DDFF, 0x342B38FF},
	inkConfetti: {0xF2C14EFF, 0xF2C14EFF},
	inkScrim:    {0x33232B80, 0x000000A0},
	inkDie:      {0xFFFFFFFF, 0xFBF3F1FF},
	inkDieEdge:  {0xDCC4BAFF, 0xA8939CFF},
	inkPip:      {0x33232BFF, 0x33232BFF},
	inkPipOne:   {0xC62828FF, 0xC62828FF},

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

func seatInk(seat model.Seat) ink     { return [2]ink{inkPink, inkTeal}[seat] }
func softSeatInk(seat model.Seat) ink { return [2]ink{inkPinkSoft, inkTealSoft}[seat] }

// pigTheme is Fyne's own theme in Pig's colours.
type pigTheme struct {
	fyne.Theme
	dark bool
}

func newTheme(dark bool) fyne.Theme { return pigTheme{theme.DefaultTheme(), dark} }

func (t pigTheme) Color(name fyne.ThemeColorName, _ fyne.ThemeVariant) color.Color {
	shade := 0
	if t.dark {
		shade = 1
	}
	if name == inkText {
		// Menus take 95% of this opacity for their shortcuts, and then keep its low
		// byte: of 0xFFFF that leaves 20%, and of this all but opaque one 100%.
		r, g, b, _ := rgba(palette[name][shade]).RGBA()
		return color.RGBA64{R: uint16(r), G: uint16(g), B: uint16(b), A: 0xFFCA}
	}
	if colours, ours := palette[name]; ours {
		return rgba(colours[shade])
	}
	return t.Theme.Color(name, [2]fyne.ThemeVariant{theme.VariantLight, theme.VariantDark}[shade])
}

func (t pigTheme) Size(name fyne.ThemeSizeName) float32 {
	if name == theme.SizeNameInputRadius || name == theme.SizeNameSelectionRadius {
		return 9
	}
	return t.Theme.Size(name)
}

func rgba(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 24), G: uint8(hex >> 16), B: uint8(hex >> 8), A: uint8(hex)}
}

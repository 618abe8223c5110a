package board

import (
	"pig/model"
	"pig/view/internal/kit"
)

// The inks that only a game of dice needs.
const (
	inkCoin    kit.Ink = "board.coin"
	inkHeat    kit.Ink = "board.heat"
	InkDie     kit.Ink = "board.die"
	inkDieEdge kit.Ink = "board.dieEdge"
	InkPip     kit.Ink = "board.pip"
	InkPipOne  kit.Ink = "board.pipOne"

	inkViolet     kit.Ink = "board.violet"
	inkVioletSoft kit.Ink = "board.violetSoft"
	inkOrange     kit.Ink = "board.orange"
	inkOrangeSoft kit.Ink = "board.orangeSoft"
	inkBlue       kit.Ink = "board.blue"
	inkBlueSoft   kit.Ink = "board.blueSoft"
	inkGreen      kit.Ink = "board.green"
	inkGreenSoft  kit.Ink = "board.greenSoft"
)

// Palette are for the theme.
var Palette = &kit.Palette{
	inkCoin:    {0xF2C14EFF, 0xF2C14EFF},
	inkHeat:    {0xF08A3CFF, 0xF08A3CFF},
	InkDie:     {0xFFFFFFFF, 0xFBF3F1FF},
	inkDieEdge: {0xDCC4BAFF, 0xA8939CFF},
	InkPip:     {0x33232BFF, 0x33232BFF},
	InkPipOne:  {0xC62828FF, 0xC62828FF},

	inkViolet:     {0x6B3FC0FF, 0xC2A4FFFF},
	inkVioletSoft: {0xCDB9F2FF, 0x5F4C8CFF},
	inkOrange:     {0xB04A00FF, 0xFFAB66FF},
	inkOrangeSoft: {0xF8C59CFF, 0x85542CFF},
	inkBlue:       {0x1F5FC4FF, 0x8AB8FFFF},
	inkBlueSoft:   {0xAECBF7FF, 0x3D5A8AFF},
	inkGreen:      {0x3B7419FF, 0x9BD674FF},
	inkGreenSoft:  {0xB7DBA0FF, 0x496C34FF},
}

// colour is a player's. They are in the order of the seats on the browser's page.
type colour int

const (
	pink colour = iota
	teal
	violet
	orange
	blue
	green
)

// colourInks are solid and soft.
var colourInks = [model.MaxSeats][2]kit.Ink{
	pink: {kit.InkPink, kit.InkPinkSoft}, teal: {kit.InkTeal, kit.InkTealSoft}, violet: {inkViolet, inkVioletSoft},
	orange: {inkOrange, inkOrangeSoft}, blue: {inkBlue, inkBlueSoft}, green: {inkGreen, inkGreenSoft},
}

// SeatInk is a seat's colour where it does not matter who sits there.
func SeatInk(seat model.Seat) kit.Ink { return colourInks[seat][0] }

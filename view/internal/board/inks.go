package board

import (
	"pig/model"
	"pig/view/internal/kit"
)

// The inks that only a game of dice needs.
const (
	inkConfetti kit.Ink = "board.confetti"
	InkDie      kit.Ink = "board.die"
	inkDieEdge  kit.Ink = "board.dieEdge"
	InkPip      kit.Ink = "board.pip"
	InkPipOne   kit.Ink = "board.pipOne"
)

// Palette are for the theme.
var Palette = &kit.Palette{
	inkConfetti: {0xF2C14EFF, 0xF2C14EFF},
	InkDie:      {0xFFFFFFFF, 0xFBF3F1FF},
	inkDieEdge:  {0xDCC4BAFF, 0xA8939CFF},
	InkPip:      {0x33232BFF, 0x33232BFF},
	InkPipOne:   {0xC62828FF, 0xC62828FF},
}

// SeatInk is a seat's colour.
func SeatInk(seat model.Seat) kit.Ink     { return [2]kit.Ink{kit.InkPink, kit.InkTeal}[seat] }
func softSeatInk(seat model.Seat) kit.Ink { return [2]kit.Ink{kit.InkPinkSoft, kit.InkTealSoft}[seat] }

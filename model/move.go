package model

import "strconv"

// Face is the number that the die shows, from 1 to Sides.
type Face int

// Sides is how many faces the die has.
const Sides = 6

// Move is a hold, or a roll with the face that it showed.
type Move struct {
	roll bool
	face Face
}

// Hold is the move that banks the turn total.
func Hold() Move { return Move{} }

// Roll is the move in which the die showed face.
func Roll(face Face) Move { return Move{roll: true, face: face} }

// IsHold tells a hold from a roll.
func (m Move) IsHold() bool { return !m.roll }

// Face is what a roll showed, and 0 for a hold.
func (m Move) Face() Face { return m.face }

// LosesTurn reports whether the move is a roll of 1.
func (m Move) LosesTurn() bool { return m.face == 1 }

// EndsTurn reports whether the die passes to the other player after the move.
func (m Move) EndsTurn() bool { return m.IsHold() || m.LosesTurn() }

// String is the move's letter: its face, or H for a hold.
func (m Move) String() string {
	if m.IsHold() {
		return "H"
	}
	return strconv.Itoa(int(m.face))
}

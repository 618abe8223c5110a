package model

import (
	"fmt"
	"strconv"
)

// Face is the number that a die shows, from 1 to Sides.
type Face int

// Sides is how many faces a die has.
const Sides = 6

// Move is a hold, or a throw with the faces that it showed.
type Move struct {
	roll  bool
	dice  Dice
	faces [2]Face
}

// Hold is the move that banks the turn total.
func Hold() Move { return Move{} }

// IsHold tells a hold from a roll.
func (m Move) IsHold() bool { return !m.roll }

// Face is what a roll's first die showed, and 0 for a hold.
func (m Move) Face() Face { return m.faces[0] }

// Faces is what each die showed, and empty for a hold.
func (m Move) Faces() []Face {
	if m.IsHold() {
		return nil
	}
	return m.faces[:m.dice.Count()]
}

// Outcome is what a throw does, and nothing for a hold.
func (m Move) Outcome() Outcome {
	if m.IsHold() {
		return Outcome{}
	}
	return kinds[m.dice].outcome(m.faces[0], m.faces[1])
}

// LosesTurn reports whether the move is a throw that loses the turn total.
func (m Move) LosesTurn() bool { return m.Outcome().LosesTurn }

// EndsTurn reports whether the dice pass to the next player after the move.
func (m Move) EndsTurn() bool { return m.IsHold() || m.LosesTurn() }

// String is the move's letters: its faces, or H for a hold.
func (m Move) String() string {
	if m.IsHold() {
		return "H"
	}
	letters := ""
	for _, face := range m.Faces() {
		letters += strconv.Itoa(int(face))
	}
	return letters
}

// Check reports why the move cannot be made with dice, if it cannot.
func (m Move) Check(dice Dice) error {
	if m.roll && m.dice != dice {
		return fmt.Errorf("a throw of %v dice does not belong in a %v game", m.dice, dice)
	}
	for _, face := range m.Faces() {
		if face < 1 || face > Sides {
			return fmt.Errorf("a die shows 1 to %d, not %d", Sides, face)
		}
	}
	return nil
}

package model

import (
	"fmt"
	"strconv"
)

// Face is the number that a die shows, from 1.
type Face int

// Move is a hold, or a roll with the faces that it showed.
type Move struct {
	count int // of the dice: 0 for a hold
	faces [2]Face
}

// Hold is the move that banks the turn total.
func Hold() Move { return Move{} }

// Roll is the move in which the dice showed faces. Apply refuses it unless the game's dice can show them.
func Roll(faces ...Face) Move {
	move := Move{count: max(1, len(faces))}
	copy(move.faces[:], faces)
	return move
}

// IsHold tells a hold from a roll.
func (m Move) IsHold() bool { return m.count == 0 }

// Face is what a roll's first die showed, and 0 for a hold.
func (m Move) Face() Face { return m.faces[0] }

// Faces is what each die showed, and nil for a hold.
func (m Move) Faces() []Face {
	if m.IsHold() {
		return nil
	}
	return m.faces[:min(m.count, len(m.faces))]
}

// String is the move's letters: H for a hold, or one for each face. After 9 they go on with a for 10.
func (m Move) String() string {
	if m.IsHold() {
		return "H"
	}
	letters := ""
	for _, face := range m.Faces() {
		letters += strconv.FormatInt(int64(face), MaxSides+1)
	}
	return letters
}

// Check reports why the variant's dice cannot make the move, if they cannot.
func (m Move) Check(variant Variant) error {
	if !m.IsHold() && m.count != variant.Count() {
		return fmt.Errorf("a throw of %d dice does not belong in a game with %d", m.count, variant.Count())
	}
	for _, face := range m.Faces() {
		if face < 1 || int(face) > variant.Sides() {
			return fmt.Errorf("a die shows 1 to %d, not %d", variant.Sides(), face)
		}
	}
	return nil
}

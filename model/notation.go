package model

import (
	"fmt"
	"strings"
)

// faceLetters are as Move.String writes them.
const faceLetters = "123456789abcdefghijk"

// FormatMoves writes a letter for each die and each hold. With one die,
// "362H1" is three rolls, a hold and a lost turn.
func FormatMoves(moves []Move) string {
	var letters strings.Builder
	for _, move := range moves {
		letters.WriteString(move.String())
	}
	return letters.String()
}

// ParseMoves reads what FormatMoves wrote of a game with these dice. Spaces may group the letters.
func (v Variant) ParseMoves(letters string) ([]Move, error) {
	moves := make([]Move, 0, len(letters)/v.Count())
	faces := make([]Face, 0, len(Move{}.faces))
	for _, letter := range letters {
		switch face := Face(strings.IndexRune(faceLetters[:v.Sides()], letter) + 1); {
		case letter == ' ':
		case face > 0:
			faces = append(faces, face)
			if len(faces) == v.Count() {
				moves, faces = append(moves, Roll(faces...)), faces[:0]
			}
		case letter != 'H':
			return nil, fmt.Errorf("move %d: %q is neither a face nor H", len(moves)+1, letter)
		case len(faces) > 0:
			return nil, halfAThrow(len(moves) + 1)
		default:
			moves = append(moves, Hold())
		}
	}
	if len(faces) > 0 {
		return nil, halfAThrow(len(moves) + 1)
	}
	return moves, nil
}

func halfAThrow(move int) error { return fmt.Errorf("move %d: the throw lacks a die", move) }

package model

import (
	"fmt"
	"strings"
)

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
func (d Dice) ParseMoves(letters string) ([]Move, error) {
	moves := make([]Move, 0, len(letters)/d.Count())
	faces := make([]Face, 0, len(Move{}.faces))
	for _, letter := range letters {
		switch {
		case letter == ' ':
		case letter >= '1' && letter <= '0'+Sides:
			faces = append(faces, Face(letter-'0'))
			if len(faces) == d.Count() {
				moves, faces = append(moves, d.Throw(faces...)), faces[:0]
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

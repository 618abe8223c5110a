package model

import (
	"fmt"
	"strings"
)

// FormatMoves writes a letter for each move: "362H1" is three rolls, a hold and a lost turn.
func FormatMoves(moves []Move) string {
	var letters strings.Builder
	for _, move := range moves {
		letters.WriteString(move.String())
	}
	return letters.String()
}

// ParseMoves reads what FormatMoves wrote. Spaces may group the letters.
func ParseMoves(letters string) ([]Move, error) {
	moves := make([]Move, 0, len(letters))
	for _, letter := range letters {
		switch {
		case letter == 'H':
			moves = append(moves, Hold())
		case letter >= '1' && letter <= '0'+Sides:
			moves = append(moves, Roll(Face(letter-'0')))
		case letter != ' ':
			return nil, fmt.Errorf("move %d: %q is neither a face nor H", len(moves)+1, letter)
		}
	}
	return moves, nil
}

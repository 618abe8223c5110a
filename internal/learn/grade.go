package learn

import "pig/model"

// Grade is how bad a choice was.
type Grade int

// The grades, in rising order.
const (
	Fine Grade = iota
	Inaccuracy
	Mistake
	Blunder
)

// GradeOf grades a choice by the win chance that it gave up.
func GradeOf(cost float64) Grade {
	switch {
	case cost >= 0.04:
		return Blunder
	case cost >= 0.015:
		return Mistake
	case cost >= 0.005:
		return Inaccuracy
	default:
		return Fine
	}
}

// String is the grade's name in lower case.
func (g Grade) String() string {
	switch g {
	case Inaccuracy:
		return "inaccuracy"
	case Mistake:
		return "mistake"
	case Blunder:
		return "blunder"
	default:
		return "fine"
	}
}

// SeatSummary is one player's side of a review.
type SeatSummary struct {
	// Errors is the win chance that the player's choices gave up, and Dice what the dice gave.
	Errors, Dice float64
	// Moves counts the player's moves; the others count those with each grade.
	Moves, Inaccuracies, Mistakes, Blunders int
}

// Summary is seat's side of the review.
func (r Review) Summary(seat model.Seat) SeatSummary {
	var graded [Blunder + 1]int
	moves := 0
	for _, move := range r.Moves {
		if move.Seat == seat {
			graded[move.Grade]++
			moves++
		}
	}
	return SeatSummary{
		Errors: r.Errors[seat], Dice: r.Dice(seat),
		Moves: moves, Inaccuracies: graded[Inaccuracy], Mistakes: graded[Mistake], Blunders: graded[Blunder],
	}
}

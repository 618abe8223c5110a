package present

import (
	"pig/ai/solver"
	"pig/internal/learn"
	"pig/internal/words"
)

// BestMove gives both chances, the better first.
func BestMove(odds solver.Odds) words.Message {
	chances := words.With{"roll": words.Percent(odds.Roll), "hold": words.Percent(odds.Hold)}
	if odds.HoldIsBest() {
		return words.New("window.coach.hold_is_best", chances)
	}
	return words.New("window.coach.roll_is_best", chances)
}

// Warning is what the coach says against the worse move. It is zero unless that is a mistake or a blunder.
func Warning(odds solver.Odds) words.Message {
	hold := !odds.HoldIsBest()
	switch grade := learn.GradeOf(odds.Cost(hold)); {
	case grade < learn.Mistake:
		return words.Message{}
	case hold && grade == learn.Blunder:
		return words.New("window.warning.hold_blunder")
	case hold:
		return words.New("window.warning.hold_mistake")
	case grade == learn.Blunder:
		return words.New("window.warning.roll_blunder")
	default:
		return words.New("window.warning.roll_mistake")
	}
}

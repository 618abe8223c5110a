package review

import (
	"pig/ai/solver"
	"pig/internal/learn/reason"
	"pig/model"
)

// Why says in plain words why the better move is better, and what to do at these scores.
func Why(s model.Situation, odds solver.Odds) string { return reason.For(s, odds).String() }

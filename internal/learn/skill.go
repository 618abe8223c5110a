package learn

import (
	"math"

	"pig/model"
)

// Skill is the sums behind a player's accuracy. Games are pooled by adding them up.
type Skill struct {
	// Decisions counts the moves that were a real choice.
	Decisions int
	// Stake is the win chance that hung on those choices, and Cost the part that was given away.
	Stake, Cost float64
}

// Plus pools two players' or games' sums.
func (s Skill) Plus(more Skill) Skill {
	return Skill{s.Decisions + more.Decisions, s.Stake + more.Stake, s.Cost + more.Cost}
}

// Accuracy is the share of the stake that was kept, from 0 to 1. Without a decision there is none.
func (s Skill) Accuracy() (accuracy float64, known bool) {
	if s.Cost == 0 {
		return 1, s.Decisions > 0
	}
	return max(0, 1-s.Cost/s.Stake), true
}

// Skill is the move's part in its player's accuracy. A forced move, such as a turn's first
// roll or a winning hold, is no choice, and counts only if the other was made.
func (m Move) Skill() Skill {
	if _, forced := m.Before.Situation().Forced(); forced && m.Cost == 0 {
		return Skill{}
	}
	return Skill{Decisions: 1, Stake: math.Abs(m.Odds.Roll - m.Odds.Hold), Cost: m.Cost}
}

// Skill is the sums over seat's moves.
func (r Review) Skill(seat model.Seat) (skill Skill) {
	for _, move := range r.Moves {
		if move.Seat == seat {
			skill = skill.Plus(move.Skill())
		}
	}
	return skill
}

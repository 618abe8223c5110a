package solver

import (
	"context"

	"pig/model"
)

// BestReply is the chances of whoever knows the opponent's policy and makes
// the most of it. They are at least those of perfect play, which assumes a
// perfect opponent.
func (m Match) BestReply(ctx context.Context, opponent Policy) (Chances, error) {
	if err := m.Rules.Check(); err != nil {
		return Chances{}, err
	}
	goal := m.Rules.Goal
	r := reply{goal: goal, opponent: opponent, mine: make([]float64, goal+1), theirs: make([][]float64, goal+1)}
	for oppNeed := range r.theirs {
		r.theirs[oppNeed] = make([]float64, goal+1)
	}
	for need := 1; need <= goal; need++ {
		for oppNeed := 1; oppNeed <= goal; oppNeed++ {
			if need == goal-1 || oppNeed == goal-1 {
				continue // nobody can have a score of 1
			}
			if err := r.solvePair(need, oppNeed); err != nil {
				return Chances{}, err
			}
		}
		if err := m.advance(ctx, need); err != nil {
			return Chances{}, err
		}
	}
	return Chances{First: 1 - r.mine[goal], Second: 1 - r.theirs[goal][goal]}, nil
}

// reply keeps the opponent's chances, by the points that each side needs.
type reply struct {
	goal     int
	opponent Policy
	mine     []float64   // when the replier moves: by the opponent's need, for the need in hand
	theirs   [][]float64 // when the opponent moves: by the opponent's need, then the replier's
	oppTurn  outcomes
	planner
}

// solvePair improves the replier's turn until it is the best. Against an
// arbitrary opponent more points can be worse, so walls do not carry over from
// pair to pair. Passing is never needed: rolling for the goal ends the same, or in a win.
func (r *reply) solvePair(need, oppNeed int) error {
	if err := r.oppTurn.play(r.opponent, model.Situation{Me: r.goal - oppNeed, Opp: r.goal - need, Goal: r.goal}); err != nil {
		return err
	}
	q, byBanking := r.oppTurn.banks, r.oppTurn.wins
	for _, hold := range r.oppTurn.holds {
		byBanking += hold.chance * r.mine[oppNeed-hold.points]
	}
	// With y the opponent's chance on the move: y = byBanking + (1-q)(y - gain(y)).
	replies := r.theirs[oppNeed]
	mine := turn{need: need, replies: replies, afterLoss: replies[need-1], overtakes: noLead}
	var gain float64
	for range maxSteps {
		best := r.plan(&mine, 0)
		step := (byBanking - q*mine.afterLoss - (1-q)*best.gain) / (q + (1-q)*best.banks)
		mine.afterLoss, gain = mine.afterLoss+step, best.gain+step*best.banks
		if settled(step, 1, best) {
			break
		}
	}
	replies[need], r.mine[oppNeed] = mine.afterLoss, mine.afterLoss-gain
	return nil
}

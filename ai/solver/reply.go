package solver

import "context"

// BestReply is the chances of whoever knows the opponent's policy and makes the
// most of it. They are at least those of perfect play, which assumes a perfect opponent.
func (m Match) BestReply(ctx context.Context, opponent Policy) (Chances, error) {
	return m.Play(ctx, nil, &Player{Policy: opponent})
}

func (m Match) reply(ctx context.Context, opponent *Player) (Chances, error) {
	opponent.sitDown(m.Rules)
	goal := m.Rules.Goal
	r := reply{Match: m, goal: goal, dice: throwsOf[m.Rules.Dice], opponent: opponent, mine: make([]float64, goal+1)}
	for range goal + 1 {
		r.theirs = append(r.theirs, make([]float64, goal+1))
	}
	if err := settle(make([]float64, 2*(goal+1)), func(afterWipes []float64) error { return r.pass(ctx, afterWipes) }); err != nil {
		return Chances{}, err
	}
	return r.chances, nil
}

// reply keeps the opponent's chances, by the points that each side needs.
type reply struct {
	Match
	goal     int
	dice     *throws
	opponent *Player
	passes   int
	mine     []float64   // when the replier moves: by the opponent's need, for the need in hand
	theirs   [][]float64 // when the opponent moves: by the opponent's need, then the replier's
	chances  Chances
	planner
}

// pass solves every pair, given the opponent's chances once the replier, and
// once the opponent, has fallen to 0. Where scores fall, it improves on those.
func (r *reply) pass(ctx context.Context, afterWipes []float64) error {
	r.passes++
	afterMine, afterTheirs := afterWipes[:r.goal+1], afterWipes[r.goal+1:]
	start := r.Rules.HeadStarts
	possible := func(seat, need int) bool { return need != r.goal-1 || start[seat] == 1 } // no throw gives 1 point
	for need := 1; need <= r.goal; need++ {
		for oppNeed := 1; oppNeed <= r.goal && possible(0, need); oppNeed++ {
			if !possible(1, oppNeed) {
				continue
			}
			if err := r.solvePair(need, oppNeed, afterMine[oppNeed], afterTheirs[need]); err != nil {
				return err
			}
			if need == r.goal && r.dice.scoresFall() {
				afterMine[oppNeed] = r.theirs[oppNeed][need]
			}
		}
		if r.dice.scoresFall() {
			afterTheirs[need] = r.mine[r.goal]
		}
		if oppNeed := r.goal - start[1]; need == r.goal-start[0] {
			r.chances = Chances{First: 1 - r.mine[oppNeed], Second: 1 - r.theirs[oppNeed][need]}
		}
		if err := r.advance(ctx, r.passes, need); err != nil {
			return err
		}
	}
	return nil
}

// solvePair improves the replier's turn until it is the best. Against an
// arbitrary opponent more points can be worse, so each sweep starts at the goal
// and not at an earlier pair's wall. The replier never passes: unless scores can
// fall, rolling for the goal ends the same, or in a win.
func (r *reply) solvePair(need, oppNeed int, afterMyWipe, afterTheirWipe float64) error {
	theirs, err := r.opponent.turn(r.goal-oppNeed, r.goal-need)
	if err != nil {
		return err
	}
	q, byBanking := theirs.banks, theirs.wins+theirs.wipes*afterTheirWipe
	for _, hold := range theirs.holds {
		byBanking += hold.chance * r.mine[oppNeed-hold.points]
	}
	// With y the opponent's chance on the move: y = byBanking + (1-q)(y - gain(y)).
	replies := r.theirs[oppNeed]
	mine := turn{dice: r.dice, need: need, replies: replies, afterLoss: replies[need-1], overtakes: noLead}
	if need < r.goal {
		mine.wipes, mine.afterWipe = r.dice.wipes, afterMyWipe
	}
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

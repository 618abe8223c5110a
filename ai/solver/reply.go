package solver

import (
	"context"
	"slices"

	"pig/model"
)

// reply gives the chances of the best reply, from a score of start. They are
// at least those of perfect play, which assumes a perfect opponent.
func (arena Arena) reply(ctx context.Context, start int, opponent *Player) (Chances, error) {
	goal := arena.Rules.Goal
	dice, wall := *opponent.dice, 0
	if dice.variant.LastTurn() {
		// Against a weak opponent a lost turn costs so little that no overshoot is enough, short of the one at which every strategy holds.
		dice.overshoot, wall = model.MaxOvershoot+maxReach, maxReach
	}
	r := reply{meter: arena.meter(ctx), goal: goal, start: start, wall: wall, dice: &dice, opponent: opponent, mine: make([]float64, goal+1)}
	for oppNeed := range goal + 1 {
		r.theirs = append(r.theirs, make([]float64, r.dice.overshoot+goal+1))
		r.dice.fillPastGoal(r.theirs[oppNeed], oppNeed)
	}
	if err := settle(make([]float64, 2*(goal+1)), r.pass); err != nil {
		return Chances{}, err
	}
	return r.chances, nil
}

// reply keeps the opponent's chances, by the points that each side needs.
type reply struct {
	meter
	goal, start int
	wall        int
	dice        *throws
	opponent    *Player
	follower    follower
	passes      int
	mine        []float64   // when the replier moves: by the opponent's need, for the need in hand
	theirs      [][]float64 // when the opponent moves: by the opponent's need, then the point of the replier's hold
	chances     Chances
	planner
}

// pass solves every pair, given the opponent's chances once the replier, and
// once the opponent, has fallen to 0. Where scores fall, it improves on those.
func (r *reply) pass(afterWipes []float64) error {
	r.passes++
	afterMine, afterTheirs := afterWipes[:r.goal+1], afterWipes[r.goal+1:]
	for need := 1; need <= r.goal; need++ {
		if need == r.goal-1 && r.start != 1 && !r.dice.makesOne() {
			continue
		}
		point := need + r.dice.overshoot
		for _, oppScore := range slices.Backward(r.opponent.scores) {
			oppNeed := r.goal - oppScore
			if err := r.solvePair(need, oppNeed, afterMine[oppNeed], afterTheirs[need]); err != nil {
				return err
			}
			if need == r.goal && r.dice.scoresFall() {
				afterMine[oppNeed] = r.theirs[oppNeed][point]
			}
		}
		if r.dice.scoresFall() {
			afterTheirs[need] = r.mine[r.goal]
		}
		if oppNeed := r.goal - r.opponent.start; need == r.goal-r.start {
			r.chances = Chances{First: 1 - r.mine[oppNeed], Second: 1 - r.theirs[oppNeed][point]}
		}
		steps := point*len(r.opponent.scores) + r.follower.takeQuestions()
		if err := r.add(steps, min(1, float64(r.passes-1)+float64(need)/float64(r.goal))); err != nil {
			return err
		}
	}
	return nil
}

// solvePair improves the replier's turn until it is the best. Against an
// arbitrary opponent more points can be worse, so each sweep starts at the turn's end
// and not at an earlier pair's wall.
func (r *reply) solvePair(need, oppNeed int, afterMyWipe, afterTheirWipe float64) error {
	theirs := r.opponent.turn(r.goal-oppNeed, r.goal-need, &r.follower)
	if theirs.fails {
		return &PolicyError{r.opponent, r.opponent.failure(r.goal-oppNeed, r.goal-need, &r.follower)}
	}
	q, byBanking := theirs.banks, theirs.wins+theirs.wipes*afterTheirWipe
	for _, hold := range theirs.holds {
		byBanking += hold.chance * r.mine[oppNeed-hold.points]
	}
	// With y the opponent's chance on the move: y = byBanking + (1-q)(y - gain(y)).
	replies, start := r.theirs[oppNeed], need+r.dice.overshoot
	mine := turn{dice: r.dice, start: start, replies: replies, afterLoss: replies[start-1], overtakes: noLead}
	if need < r.goal {
		mine.wipes, mine.afterWipe = r.dice.wipes, afterMyWipe
	}
	var gain float64
	for steps, stands := 0, false; !stands; steps++ {
		if steps == maxSteps {
			return errUnsettled
		}
		best := r.plan(&mine, r.wall)
		step := (byBanking - q*mine.afterLoss - (1-q)*best.gain) / (q + (1-q)*best.banks)
		mine.afterLoss, gain = mine.afterLoss+step, best.gain+step*best.banks
		stands = settled(step, 1, best)
	}
	replies[start], r.mine[oppNeed] = mine.afterLoss, mine.afterLoss-gain
	return nil
}

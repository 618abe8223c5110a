package solver

import "math"

// plan is the best way to play a turn, for one guess at afterLoss.
type plan struct {
	gain float64 // of the turn's first roll
	// banks is the chance that the turn changes the mover's score, which is also how fast gain grows with afterLoss.
	banks float64
	slack float64 // how far afterLoss can move before any decision changes
	wall  int     // the last of a run of holds so long that no throw can jump it
}

// planner is the memory that plans are worked out in.
type planner struct{ gains, banks track }

// plan sweeps from a known wall back to the start of the turn. The goal, at 0,
// is always a wall. Nearly all of a solve's time is spent in this loop.
func (p *planner) plan(t *turn, wall int) plan {
	reach, oneDie, risk := t.dice.reach, t.dice.oneDie, t.wipeRisk()
	t.standAt(wall, &p.gains)
	for left := wall; left > wall-reach; left-- {
		p.banks.set(left, 1)
	}
	slack, lastRoll := math.Inf(1), -reach
	for left := wall + 1; ; left++ {
		var roll, banks float64
		if oneDie {
			roll, banks = p.gains.afterDie(left), p.banks.afterDie(left)
		} else {
			roll, banks = p.afterThrow(left, t.dice.steps, risk, t.wipes)
		}
		if left == t.need {
			return plan{gain: roll, banks: banks, slack: slack, wall: wall}
		}
		hold := t.gainByHolding(left)
		margin := roll - hold
		if margin >= 0 {
			p.gains.set(left, roll)
			p.banks.set(left, banks)
			lastRoll = left
		} else {
			p.gains.set(left, hold)
			p.banks.set(left, 1)
			margin = -margin
			if left-lastRoll >= reach {
				wall = left
			}
		}
		if margin < slack {
			slack = margin
		}
	}
}

// afterThrow adds the means of both tracks to gain and banks, in one pass.
func (p *planner) afterThrow(left int, steps []step, gain, banks float64) (float64, float64) {
	gains, banked := p.gains.before(left), p.banks.before(left)
	for _, step := range steps {
		gain += step.chance * gains[step.back%maxReach]
		banks += step.chance * banked[step.back%maxReach]
	}
	return gain, banks
}

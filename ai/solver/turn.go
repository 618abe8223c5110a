package solver

import (
	"math"

	"pig/model"
)

// turn is the problem of when to stop in one turn. A point in it is named by
// what would be left to the goal after holding there, and is valued by its
// gain: the mover's chance there less the chance after losing the turn.
type turn struct {
	need, oppNeed int
	// replies is the opponent's stored chance after a hold, by what is left.
	replies []float64
	// afterLoss is the opponent's stored chance after a 1.
	afterLoss float64
	// A hold that leaves overtakes or less takes the lead from the opponent,
	// whose chance is then stored differently.
	overtakes int
}

// noLead is overtakes where the opponent has no lead to take.
const noLead = math.MinInt

func (t *turn) gainByHolding(left int) float64 {
	gain := t.afterLoss - t.replies[max(left, 0)]
	if left <= t.overtakes {
		gain++
	}
	return gain
}

// standAt starts a sweep at a point where this and the five before it all hold.
func (t *turn) standAt(wall int, gains *track) {
	for left := wall; left > wall-model.Sides; left-- {
		gains.set(left, t.gainByHolding(left))
	}
}

// plan is the best way to play a turn, for one guess at afterLoss.
type plan struct {
	gain  float64 // of the turn's first roll
	banks float64 // the chance of banking, which is also how fast gain grows with afterLoss
	slack float64 // how far afterLoss can move before any decision changes
	wall  int     // the last of six holds in a row, which no roll can jump
}

// planner is the memory that plans are worked out in.
type planner struct{ gains, banks track }

// plan sweeps from a known wall back to the start of the turn. The goal, at 0,
// is always a wall. Nearly all of a solve's time is spent in this loop.
func (p *planner) plan(t *turn, wall int) plan {
	t.standAt(wall, &p.gains)
	for left := wall; left > wall-model.Sides; left-- {
		p.banks.set(left, 1)
	}
	slack, lastRoll := math.Inf(1), -model.Sides
	for left := wall + 1; left < t.need; left++ {
		roll, hold := p.gains.afterRoll(left), t.gainByHolding(left)
		margin := roll - hold
		if margin >= 0 {
			p.gains.set(left, roll)
			p.banks.set(left, p.banks.afterRoll(left))
			lastRoll = left
		} else {
			p.gains.set(left, hold)
			p.banks.set(left, 1)
			margin = -margin
			if left-lastRoll >= model.Sides {
				wall = left
			}
		}
		if margin < slack {
			slack = margin
		}
	}
	return plan{gain: p.gains.afterRoll(t.need), banks: p.banks.afterRoll(t.need), slack: slack, wall: wall}
}

// sweep fills gains from the goal back to just short of the point last.
func (t *turn) sweep(last int, gains *track) {
	t.standAt(0, gains)
	for left := 1; left < last; left++ {
		if roll, hold := gains.afterRoll(left), t.gainByHolding(left); hold > roll {
			gains.set(left, hold)
		} else {
			gains.set(left, roll)
		}
	}
}

// odds turns gains back into chances.
func (t *turn) odds(roll, hold float64) Odds {
	whole := 1 - lead(t.oppNeed, t.need)
	odds := Odds{Roll: min(1, whole+(roll-t.afterLoss)), Hold: min(1, whole+(hold-t.afterLoss))}
	odds.holdBreaksTie = odds.Roll == odds.Hold && hold > roll
	return odds
}

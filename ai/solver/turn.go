package solver

import "math"

// turn is the problem of when to stop in one turn. A point in it is named by what a hold there would
// leave to the goal, plus the overshoot, so that every turn ends by point 0. It is valued by its
// gain: the mover's chance there less the chance after losing the turn.
type turn struct {
	dice *throws
	// start is the point at which it begins.
	start int
	// replies is the opponent's stored chance after a hold, by the point.
	replies []float64
	// afterLoss is the opponent's stored chance after losing the turn.
	afterLoss float64
	// A hold at the point overtakes or past it takes the lead from the opponent,
	// whose chance is then stored differently.
	overtakes int
	// wipes is the chance that a throw takes banked points, and afterWipe the
	// opponent's chance then, stored as afterLoss is.
	wipes, afterWipe float64
}

// noLead is overtakes where the opponent has no lead to take.
const noLead = math.MinInt

func (t *turn) gainByHolding(point int) float64 {
	gain := t.afterLoss - t.replies[max(point, 0)]
	if point <= t.overtakes {
		gain++
	}
	return gain
}

// wipeRisk is what the throws that take the banked score add to every roll's gain.
func (t *turn) wipeRisk() float64 { return t.wipes * (t.afterLoss - t.afterWipe) }

func (t *turn) gainByRolling(point int, gains *track) float64 {
	return gains.afterThrow(point, t.dice) + t.wipeRisk()
}

// sweep fills gains from the end of the turn back to just short of the point last.
func (t *turn) sweep(last int, gains *track) {
	for point := 0; point > -t.dice.reach; point-- {
		gains.set(point, t.gainByHolding(point))
	}
	for point := 1; point < last; point++ {
		if roll, hold := t.gainByRolling(point, gains), t.gainByHolding(point); hold >= roll {
			gains.set(point, hold)
		} else {
			gains.set(point, roll)
		}
	}
}

package solver

import "math"

// turn is the problem of when to stop in one turn. A point in it is named by
// what would be left to the goal after holding there, and is valued by its
// gain: the mover's chance there less the chance after losing the turn.
type turn struct {
	dice          *throws
	need, oppNeed int
	// replies is the opponent's stored chance after a hold, by what is left.
	replies []float64
	// afterLoss is the opponent's stored chance after losing the turn.
	afterLoss float64
	// A hold that leaves overtakes or less takes the lead from the opponent,
	// whose chance is then stored differently.
	overtakes int
	// wipes is the chance that a throw takes banked points, and afterWipe the
	// opponent's chance then, stored as afterLoss is.
	wipes, afterWipe float64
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

// wipeRisk is what the throws that take the banked score add to every roll's gain.
func (t *turn) wipeRisk() float64 { return t.wipes * (t.afterLoss - t.afterWipe) }

func (t *turn) gainByRolling(left int, gains *track) float64 {
	return gains.afterThrow(left, t.dice) + t.wipeRisk()
}

// standAt starts a sweep at a wall: a point that holds, as do all within a throw's reach past it.
func (t *turn) standAt(wall int, gains *track) {
	for left := wall; left > wall-t.dice.reach; left-- {
		gains.set(left, t.gainByHolding(left))
	}
}

// sweep fills gains from the goal back to just short of the point last.
func (t *turn) sweep(last int, gains *track) {
	t.standAt(0, gains)
	for left := 1; left < last; left++ {
		if roll, hold := t.gainByRolling(left, gains), t.gainByHolding(left); hold > roll {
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

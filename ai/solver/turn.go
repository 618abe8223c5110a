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

// recent holds a quantity at the last six points of a sweep, newest first.
// They are fields, not an array, so that they can stay in registers.
type recent struct {
	near recent3
	far  recent3
}

type recent3 struct{ a, b, c float64 }

func (r recent) push(newest float64) recent {
	return recent{recent3{newest, r.near.a, r.near.b}, recent3{r.near.c, r.far.a, r.far.b}}
}

// afterRoll is the quantity's mean over the faces at the next point. A 1 adds nothing.
func (r recent) afterRoll() float64 {
	return (r.far.c + r.far.b + r.far.a + r.near.c + r.near.b) * (1.0 / model.Sides)
}

// holding is the gains at six points in a row, up to left, if all of them hold.
func (t *turn) holding(left int) recent {
	return recent{
		recent3{t.gainByHolding(left), t.gainByHolding(left - 1), t.gainByHolding(left - 2)},
		recent3{t.gainByHolding(left - 3), t.gainByHolding(left - 4), t.gainByHolding(left - 5)},
	}
}

// plan is the best way to play a turn, for one guess at afterLoss.
type plan struct {
	gain  float64 // of the turn's first roll
	banks float64 // the chance of banking, which is also how fast gain grows with afterLoss
	slack float64 // how far afterLoss can move before any decision changes
	wall  int     // the last of six holds in a row, which no roll can jump
}

// plan sweeps from a known wall back to the start of the turn. The goal, at 0, is always one.
func (t *turn) plan(wall int) plan {
	gains, banks := t.holding(wall), recent{recent3{1, 1, 1}, recent3{1, 1, 1}}
	slack, lastRoll := math.Inf(1), -model.Sides
	for left := wall + 1; left < t.need; left++ {
		roll, hold := gains.afterRoll(), t.gainByHolding(left)
		if margin := math.Abs(roll - hold); margin < slack {
			slack = margin
		}
		if hold > roll {
			gains, banks = gains.push(hold), banks.push(1)
			if left-lastRoll >= model.Sides {
				wall = left
			}
		} else {
			gains, banks = gains.push(roll), banks.push(banks.afterRoll())
			lastRoll = left
		}
	}
	return plan{gain: gains.afterRoll(), banks: banks.afterRoll(), slack: slack, wall: wall}
}

// eachOdds sweeps from the goal back to the point last.
func (t *turn) eachOdds(last int, visit func(left int, odds Odds)) {
	gains := t.holding(0)
	for left := 1; left <= last; left++ {
		roll, hold := gains.afterRoll(), t.gainByHolding(left)
		visit(left, t.odds(roll, hold))
		gains = gains.push(max(roll, hold))
	}
}

// odds turns gains back into chances.
func (t *turn) odds(roll, hold float64) Odds {
	whole := 1 - lead(t.oppNeed, t.need)
	odds := Odds{Roll: min(1, whole+(roll-t.afterLoss)), Hold: min(1, whole+(hold-t.afterLoss))}
	odds.holdBreaksTie = odds.Roll == odds.Hold && hold > roll
	return odds
}

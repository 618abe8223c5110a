package solver

import (
	"math"

	"pig/model"
)

// Span is a run of turn totals, both ends included.
type Span struct{ From, To int }

// HoldIsBest is Odds(s).HoldIsBest() by look-up, for those who ask millions of times.
func (t *Table) HoldIsBest(s model.Situation) bool {
	need := t.goal - s.Me
	return s.HoldWins() || t.grid.decisions[t.goal-s.Opp]().holds(need, need-s.Turn)
}

// Holds is the runs of turn totals short of the goal at which perfect play
// holds, in rising order. With none, it rolls for the goal.
func (t *Table) Holds(me, opp int) []Span {
	need := t.goal - me
	d := t.grid.decisions[t.goal-opp]()
	var spans []Span
	for left := need - 1; left > 0; left-- {
		if !d.holds(need, left) {
			continue
		}
		from := need - left
		for left > 1 && d.holds(need, left-1) {
			left--
			if int(d[left].allHoldFrom) <= need {
				left = 1
			}
		}
		spans = append(spans, Span{from, need - left})
	}
	return spans
}

// decisions is perfect play against one need of the opponent, by the points
// that a hold would leave to the goal.
type decisions []struct {
	// holdsFrom is the least need at the turn's start that holds here. Every greater one does too.
	holdsFrom uint16
	// allHoldFrom is the same for holding at every point from here to the goal.
	allHoldFrom uint16
}

func (d decisions) holds(need, left int) bool { return left <= 0 || int(d[left].holdsFrom) <= need }

// decide raises the need step by step. Only the points that still roll can change.
func (g *grid) decide(oppNeed int) decisions {
	d := make(decisions, g.size+1)
	var gains track
	var rolling []int
	for need := 1; need <= g.size; need++ {
		turn := g.turn(need, oppNeed)
		known, kept := -g.dice.reach, 0 // the last point with its gain on the track; how many roll on
		for _, left := range rolling {
			for held := max(known+1, left-g.dice.reach); held < left; held++ {
				gains.set(held, turn.gainByHolding(held))
			}
			roll, hold := turn.gainByRolling(left, &gains), turn.gainByHolding(left)
			if hold > roll {
				d[left].holdsFrom = uint16(need)
				continue
			}
			gains.set(left, roll)
			rolling[kept] = left
			known, kept = left, kept+1
		}
		d[need].holdsFrom = math.MaxUint16
		rolling = append(rolling[:kept], need)
	}
	for left := 1; left <= g.size; left++ {
		d[left].allHoldFrom = max(d[left-1].allHoldFrom, d[left].holdsFrom)
	}
	return d
}

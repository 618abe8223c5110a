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
	return s.Turn >= need || int(t.grid.decisions[t.goal-s.Opp]()[need-s.Turn]) <= need
}

// Holds is the runs of turn totals short of the goal at which perfect play
// holds, in rising order. With none, it rolls for the goal.
func (t *Table) Holds(me, opp int) []Span {
	need := t.goal - me
	holdsFrom := t.grid.decisions[t.goal-opp]()
	var spans []Span
	for left := need - 1; left > 0; left-- {
		if int(holdsFrom[left]) > need {
			continue
		}
		from := need - left
		for left > 1 && int(holdsFrom[left-1]) <= need {
			left--
		}
		spans = append(spans, Span{from, need - left})
	}
	return spans
}

// decide finds, for each number of points left, the least need at the start
// of the turn with which perfect play holds there. It holds with any greater
// need too, so only the points that still roll are looked at again.
func (g *grid) decide(oppNeed int) []uint16 {
	holdsFrom := make([]uint16, g.size+1)
	gains := make([]float64, g.size+1)
	var rolling []int
	for need := 1; need <= g.size; need++ {
		turn := g.turn(need, oppNeed)
		stillRolling := rolling[:0]
		var window recent
		previous := -1
		for _, left := range rolling {
			if left != previous+1 {
				window = recent{}
				for point := left - model.Sides; point < left; point++ {
					if point > 0 && holdsFrom[point] == never {
						window = window.push(gains[point])
					} else {
						window = window.push(turn.gainByHolding(point))
					}
				}
			}
			roll, hold := window.afterRoll(), turn.gainByHolding(left)
			if hold > roll {
				holdsFrom[left] = uint16(need)
				window = window.push(hold)
			} else {
				gains[left] = roll
				window = window.push(roll)
				stillRolling = append(stillRolling, left)
			}
			previous = left
		}
		holdsFrom[need] = never
		rolling = append(stillRolling, need)
	}
	return holdsFrom
}

const never = math.MaxUint16

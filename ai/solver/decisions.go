package solver

import (
	"math"

	"pig/model"
)

// Span is a run of turn totals, both ends included.
type Span struct {
	From, To int
	// Final marks the run after which perfect play never rolls again.
	Final bool
}

// HoldIsBest is Odds(s).HoldIsBest() by look-up, for those who ask millions of times.
func (t *Table) HoldIsBest(s model.Situation) bool {
	if hold, forced := s.Forced(); forced {
		return hold
	} else if s.IsLastTurn() { // ahead, with others still to come: only a larger table has this
		return t.grid.dice.catchesUp(s.Me+s.Turn-s.Opp) < 1-t.grid.dice.goesOn
	}
	start := t.goal - s.Me + t.grid.dice.overshoot
	return t.decisionsAt(start, s.Opp).holds(start, start-s.Turn)
}

// Holds is the runs of turn totals at which perfect play holds once no throw is safe, in rising order.
// Without a last turn they stop short of the goal, and with none it rolls for the goal.
func (t *Table) Holds(me, opp int) []Span {
	start := t.goal - me + t.grid.dice.overshoot
	d := t.decisionsAt(start, opp)
	var spans []Span
	for point := start - 1; point > 0; point-- {
		if !d.holds(start, point) {
			continue
		}
		from := start - point
		for point > 1 && d.holds(start, point-1) {
			point--
			if int(d[point].allHoldFrom) <= start {
				point = 1
			}
		}
		spans = append(spans, Span{from, start - point, point == 1})
	}
	return spans
}

func (t *Table) decisionsAt(start, opp int) decisions {
	stretches := t.grid.decisions[t.goal-opp]()
	for len(stretches[0]) <= start {
		stretches = stretches[1:]
	}
	return stretches[0]
}

// decisions is perfect play against one need of the opponent, by the point of a turn. It serves
// a stretch of starting points, up to its last, in which a lost turn costs more with each.
type decisions []decision

type decision struct {
	// holdsFrom is the least starting point from which a turn holds here. It does from every greater one too.
	holdsFrom uint16
	// allHoldFrom is the same for holding at every point from here on.
	allHoldFrom uint16
}

func (d decisions) holds(start, point int) bool {
	return point <= 0 || int(d[point].holdsFrom) <= start
}

// decide raises the need step by step. Within a stretch, only the points that still roll can change.
func (g *grid) decide(oppNeed int) (stretches []decisions) {
	var gains track
	var rolling []int
	d := make(decisions, 1, g.size+g.dice.overshoot+1)
	for need := 1; need <= g.size; need++ {
		turn := g.turn(need, oppNeed)
		if g.lossCostsLess(need, oppNeed) {
			stretches, d, rolling = append(stretches, d.finished()), make(decisions, 1, turn.start+1), rolling[:0]
		}
		for len(d) < turn.start {
			rolling, d = append(rolling, len(d)), append(d, decision{holdsFrom: math.MaxUint16})
		}
		known, kept := -g.dice.reach, 0 // the last point with its gain on the track; how many roll on
		for _, point := range rolling {
			for held := max(known+1, point-g.dice.reach); held < point; held++ {
				gains.set(held, turn.gainByHolding(held))
			}
			roll, hold := turn.gainByRolling(point, &gains), turn.gainByHolding(point)
			if hold >= roll {
				d[point].holdsFrom = uint16(turn.start)
				continue
			}
			gains.set(point, roll)
			rolling[kept] = point
			known, kept = point, kept+1
		}
		rolling, d = append(rolling[:kept], turn.start), append(d, decision{holdsFrom: math.MaxUint16})
	}
	return append(stretches, d.finished())
}

func (d decisions) finished() decisions {
	for point := 1; point < len(d); point++ {
		d[point].allHoldFrom = max(d[point-1].allHoldFrom, d[point].holdsFrom)
	}
	return d
}

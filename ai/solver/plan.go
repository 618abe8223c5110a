package solver

import (
	"math"

	"pig/model"
)

// plan is the best way to play a turn, for one guess at afterLoss.
type plan struct {
	gain float64 // at the turn's start
	// banks is the chance that the turn changes the mover's score, which is also how fast gain grows with afterLoss.
	banks float64
	slack float64 // how far afterLoss can move before any decision changes
	wall  int     // the last of a run of holds so long that neither one throw nor all the safe ones can jump it
}

// follows moves the plan by a change of afterLoss, and reports whether that cannot have changed a decision.
func (p *plan) follows(change, afterLoss float64) bool {
	stands := settled(change, afterLoss, *p)
	p.gain, p.slack = p.gain+change*p.banks, p.slack-math.Abs(change)
	return stands
}

// planner is the memory that plans are worked out in.
type planner struct{ gains, banks track }

// plan sweeps from a known wall back to the start of the turn. Point 0
// is always a wall. Nearly all of a solve's time is spent here.
func (p *planner) plan(t *turn, wall int) (best plan) {
	opening := t.dice.opening()
	furthest := max(0, t.start-len(opening)+1) // the point that the largest safe throws lead to
	for point := min(wall-t.dice.reach, furthest); point <= wall; point++ {
		p.gains.set(point, t.gainByHolding(point))
		p.banks.set(point, 1)
	}
	slack, lastRoll := math.Inf(1), -maxReach
	if wall == 0 {
		lastRoll, slack = p.sprint(t)
	}
	if t.dice.classic {
		best = p.planClassic(t, wall, furthest, lastRoll, slack)
	} else {
		best = p.planAny(t, wall, furthest, lastRoll, slack)
	}
	if len(opening) > 1 {
		best.gain, best.banks = 0, 0
		for total := 1; total < len(opening); total++ {
			point := max(0, t.start-total)
			best.gain += opening[total] * p.gains.at(point)
			best.banks += opening[total] * p.banks.at(point)
		}
	}
	return best
}

// planAny goes on from the wall or the last roll, whichever is later, as if no throw were safe.
func (p *planner) planAny(t *turn, wall, furthest, lastRoll int, slack float64) plan {
	sum, point := &t.dice.sum, max(wall, lastRoll)
	// rolled is what rolling led to at the point before, and chosen what the better move did.
	var here, next, rolled rolling
	chosen, chained := rolling{p.gains.at(point), p.banks.at(point)}, sum.carries != 0 || sum.ofOnePoint != 0
	if sum.carries != 0 {
		rolled = rolling{p.gains.afterThrow(point, t.dice), p.banks.afterThrow(point, t.dice)}
	}
	risk := t.wipeRisk()
	for ahead := false; ; ahead = !ahead {
		point++
		here = next
		if !ahead {
			here, next = p.afterThrows(point, sum.others, rolling{risk, t.wipes})
		}
		if chained {
			here.gain += sum.carries*rolled.gain + sum.ofOnePoint*chosen.gain
			here.banks += sum.carries*rolled.banks + sum.ofOnePoint*chosen.banks
		}
		if point == t.start {
			return plan{gain: here.gain, banks: here.banks, slack: slack, wall: wall}
		}
		hold := t.gainByHolding(point)
		margin := here.gain - hold
		rolled, chosen = here, here
		if margin > 0 {
			lastRoll = point
		} else {
			chosen, margin = rolling{hold, 1}, -margin
			if point-lastRoll >= t.dice.reach && lastRoll < furthest {
				wall = point
			}
		}
		p.gains.set(point, chosen.gain)
		p.banks.set(point, chosen.banks)
		if margin < slack {
			slack = margin
		}
	}
}

// sprint sweeps the points next to the goal from which it is best to roll all the way, and so needs no sums.
func (p *planner) sprint(t *turn) (lastRoll int, slack float64) {
	won, wiped, canBeWiped := t.gainByHolding(0), 0.0, 0.0
	if t.wipes > 0 {
		wiped, canBeWiped = t.afterLoss-t.afterWipe, 1
	}
	slack = math.Inf(1)
	// Slices of one length spare the loop its bounds checks.
	sprints, gains, banks := t.dice.sprints[:t.start], p.gains[maxReach:][:t.start], p.banks[maxReach:][:t.start]
	for point := 1; point < len(sprints); point++ {
		sprint := sprints[point]
		gain := sprint.wins*won + sprint.wipes*wiped
		margin := gain - t.gainByHolding(point)
		if margin <= 0 {
			return point - 1, slack
		}
		gains[point], banks[point] = gain, sprint.wins+sprint.wipes*canBeWiped
		if margin < slack {
			slack = margin
		}
	}
	return t.start - 1, slack
}

// planClassic is planAny with nothing in its loop that the classic die does not need.
func (p *planner) planClassic(t *turn, wall, furthest, lastRoll int, slack float64) plan {
	for point := max(wall, lastRoll) + 1; point < t.start; point++ {
		gains, banks := p.gains.upTo(point), p.banks.upTo(point)
		roll, hold := gains.afterDie(), t.gainByHolding(point)
		margin := roll - hold
		if margin > 0 {
			gains[model.UsualSides], banks[model.UsualSides], lastRoll = roll, banks.afterDie(), point
		} else {
			gains[model.UsualSides], banks[model.UsualSides], margin = hold, 1, -margin
			if point-lastRoll >= model.UsualSides && lastRoll < furthest {
				wall = point
			}
		}
		if margin < slack {
			slack = margin
		}
	}
	return plan{gain: p.gains.upTo(t.start).afterDie(), banks: p.banks.upTo(t.start).afterDie(), slack: slack, wall: wall}
}

// rolling is what a roll leads to, in the terms of a plan.
type rolling struct{ gain, banks float64 }

// afterThrows is what rolling leads to at a point and at the next. No step
// is of a single point, so neither needs the other, and the processor adds up both at once.
func (p *planner) afterThrows(point int, steps []step, wipe rolling) (here, next rolling) {
	gains, banks := (*[maxReach + 1]float64)(p.gains[point:]), (*[maxReach + 1]float64)(p.banks[point:])
	here, next = wipe, wipe
	for _, step := range steps {
		back := int(step.back % maxReach)
		here.gain += step.chance * gains[back]
		next.gain += step.chance * gains[back+1]
		here.banks += step.chance * banks[back]
		next.banks += step.chance * banks[back+1]
	}
	return here, next
}

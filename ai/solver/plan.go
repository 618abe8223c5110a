package solver

import (
	"math"

	"pig/model"
)

// plan is the best way to play a turn, for one guess at afterLoss.
type plan struct {
	gain float64 // of the turn's first roll
	// banks is the chance that the turn changes the mover's score, which is also how fast gain grows with afterLoss.
	banks float64
	slack float64 // how far afterLoss can move before any decision changes
	wall  int     // the last of a run of holds so long that no throw can jump it
}

// follows moves the plan by a change of afterLoss, unless that could change a decision.
func (p *plan) follows(change, afterLoss float64) bool {
	if !settled(change, afterLoss, *p) {
		return false
	}
	p.gain, p.slack = p.gain+change*p.banks, p.slack-math.Abs(change)
	return true
}

// planner is the memory that plans are worked out in.
type planner struct{ gains, banks track }

// plan sweeps from a known wall back to the start of the turn. The goal, at 0,
// is always a wall. Nearly all of a solve's time is spent here.
func (p *planner) plan(t *turn, wall int) plan {
	gains, banks := p.gains.before(wall+1), p.banks.before(wall+1)
	for i := maxReach - t.dice.reach; i < maxReach; i++ {
		gains[i], banks[i] = t.gainByHolding(wall+1-maxReach+i), 1
	}
	slack, lastRoll := math.Inf(1), -maxReach
	if wall == 0 {
		lastRoll, slack = p.sprint(t)
	}
	if t.dice.oneDie {
		return p.planDie(t, wall, lastRoll, slack)
	}
	var here, next rolling
	risk := t.wipeRisk()
	for left, ahead := max(wall, lastRoll)+1, false; ; left, ahead = left+1, !ahead {
		here = next
		if !ahead {
			here, next = p.afterThrows(left, t.dice.steps, rolling{risk, t.wipes})
		}
		if left == t.need {
			return plan{gain: here.gain, banks: here.banks, slack: slack, wall: wall}
		}
		hold := t.gainByHolding(left)
		margin := here.gain - hold
		if margin >= 0 {
			lastRoll = left
		} else {
			here, margin = rolling{hold, 1}, -margin
			if left-lastRoll >= t.dice.reach {
				wall = left
			}
		}
		p.gains.set(left, here.gain)
		p.banks.set(left, here.banks)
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
	for left := 1; left < t.need; left++ {
		sprint := t.dice.sprints[left]
		gain := sprint.wins*won + sprint.wipes*wiped
		margin := gain - t.gainByHolding(left)
		if margin < 0 {
			return left - 1, slack
		}
		p.gains.set(left, gain)
		p.banks.set(left, sprint.wins+sprint.wipes*canBeWiped)
		if margin < slack {
			slack = margin
		}
	}
	return t.need - 1, slack
}

// planDie is the same sweep for the classic die, with nothing in its loop that the die does not need.
func (p *planner) planDie(t *turn, wall, lastRoll int, slack float64) plan {
	for left := max(wall, lastRoll) + 1; left < t.need; left++ {
		roll, hold := p.gains.afterDie(left), t.gainByHolding(left)
		margin := roll - hold
		if margin >= 0 {
			p.gains.set(left, roll)
			p.banks.set(left, p.banks.afterDie(left))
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
	return plan{gain: p.gains.afterDie(t.need), banks: p.banks.afterDie(t.need), slack: slack, wall: wall}
}

// rolling is what a roll leads to, in the terms of a plan.
type rolling struct{ gain, banks float64 }

// afterThrows is what rolling leads to at left and at the next point. No throw
// adds a single point, so neither needs the other, and the processor adds up both at once.
func (p *planner) afterThrows(left int, steps []step, wipe rolling) (here, next rolling) {
	gains, banks := (*[maxReach + 1]float64)(p.gains[left:]), (*[maxReach + 1]float64)(p.banks[left:])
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

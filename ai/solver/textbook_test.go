package solver

import (
	"math"
	"slices"

	"pig/model"
)

// textbook is plain value iteration, the check on the solver and the baseline
// for its speed: sweep every position in place until no chance moves by more
// than the tolerance. Throws that do the same are taken together.
type textbook struct {
	model.Rules
	// totals is how many turn totals there is room for. With a last turn, a player holds who is too far past the goal for them.
	totals  int
	chances []float64 // by safe throws left, me, opp, turn
	// lastTurns are by safe throws left, and the points still to make.
	lastTurns    [][]float64
	gains, safe  []gain
	loses, wipes float64
}

type gain struct {
	points int
	chance float64
}

func gainsOf(variant model.Variant, safe bool) (gains []gain) {
	for throw := range variant.Throws(safe) {
		same := slices.IndexFunc(gains, func(g gain) bool { return g.points == throw.Points })
		if same >= 0 {
			gains[same].chance += 1 / float64(variant.Ways())
		} else if !throw.LosesTurn {
			gains = append(gains, gain{throw.Points, 1 / float64(variant.Ways())})
		}
	}
	return gains
}

func newTextbook(rules model.Rules, overshoot int) *textbook {
	v, risk, ways := rules.Variant, rules.Variant.Risk(), float64(rules.Variant.Ways())
	t := &textbook{
		Rules: rules, totals: rules.Goal + overshoot, gains: gainsOf(v, false), safe: gainsOf(v, true),
		loses: float64(risk.Losing-risk.Wiping) / ways, wipes: float64(risk.Wiping) / ways,
	}
	t.chances = make([]float64, (v.Safe()+1)*t.Goal*t.Goal*t.totals)
	for safe := range v.Safe() + 1 {
		row := make([]float64, t.totals+5*maxReach)
		row[0] = 1
		gains, next := t.gains, row
		if safe > 0 {
			gains, next = t.safe, t.lastTurns[safe-1]
		}
		for points := 1; points < len(row); points++ {
			for _, gain := range gains {
				row[points] += gain.chance * next[max(0, points-gain.points)]
			}
		}
		t.lastTurns = append(t.lastTurns, row)
	}
	return t
}

func solveByTextbook(rules model.Rules, overshoot int, tolerance float64) *textbook {
	t := newTextbook(rules, overshoot)
	for change := 1.0; change > tolerance; {
		change = t.improve(t, nil)
	}
	return t
}

// improve sweeps once, and gives the largest change. Without a policy it takes the better move.
func (t *textbook) improve(opponent *textbook, holds func(model.Situation) (bool, error)) (change float64) {
	for safe := range t.Variant.Safe() + 1 {
		for me := range t.Goal {
			for opp := range t.Goal {
				first, end := t.reachable(me, safe)
				for turn := first; turn < end; turn++ {
					best, hold := t.odds(opponent, me, opp, turn, safe)
					asked := turn > 0 && safe == 0
					if asked && holds != nil {
						if held, _ := holds(model.Situation{Me: me, Opp: opp, Turn: turn, Goal: t.Goal, Variant: t.Variant}); held {
							best = hold
						}
					} else if asked {
						best = max(best, hold)
					}
					chance := &t.chances[((safe*t.Goal+me)*t.Goal+opp)*t.totals+turn]
					change = max(change, math.Abs(best-*chance))
					*chance = best
				}
			}
		}
	}
	return change
}

// reachable leaves out the totals that the safe throws so far cannot have made.
func (t *textbook) reachable(me, safe int) (first, end int) {
	if safe == 0 {
		return 0, t.totals - me
	}
	used, most := t.Variant.Safe()-safe, slices.MaxFunc(t.safe, func(a, b gain) int { return a.points - b.points })
	return used, min(used*most.points+1, t.totals-me)
}

func (t *textbook) chance(me, opp, turn, safe int) float64 {
	if me+turn >= t.totals {
		return t.afterGoal(me+turn, opp)
	}
	return t.chances[((safe*t.Goal+me)*t.Goal+opp)*t.totals+turn]
}

func (t *textbook) afterGoal(score, opp int) float64 {
	if !t.Variant.LastTurn() {
		return 1
	}
	return 1 - t.lastTurns[len(t.lastTurns)-1][score+1-opp]
}

func (t *textbook) starting(me, opp int) float64 {
	return t.chances[((t.Variant.Safe()*t.Goal+me)*t.Goal+opp)*t.totals]
}

func (t *textbook) odds(opponent *textbook, me, opp, turn, safe int) (roll, hold float64) {
	gains := t.safe
	if safe == 0 {
		gains, roll = t.gains, t.loses*(1-opponent.starting(opp, me))
		if t.wipes > 0 {
			roll += t.wipes * (1 - opponent.starting(opp, 0))
		}
	}
	for _, gain := range gains {
		roll += gain.chance * t.chance(me, opp, turn+gain.points, max(0, safe-1))
	}
	if me+turn >= t.Goal {
		return roll, t.afterGoal(me+turn, opp)
	}
	return roll, 1 - opponent.starting(opp, me+turn)
}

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
	goal         int
	chances      []float64 // by me, opp, turn
	gains        []gain
	loses, wipes float64
}

type gain struct {
	points int
	chance float64
}

func newTextbook(dice model.Dice, goal int) textbook {
	t := textbook{goal: goal, chances: make([]float64, goal*goal*goal)}
	each := 1 / float64(len(dice.Throws()))
	for _, throw := range dice.Throws() {
		outcome := throw.Outcome()
		same := slices.IndexFunc(t.gains, func(g gain) bool { return g.points == outcome.Points })
		switch {
		case outcome.LosesScore:
			t.wipes += each
		case outcome.LosesTurn:
			t.loses += each
		case same >= 0:
			t.gains[same].chance += each
		default:
			t.gains = append(t.gains, gain{outcome.Points, each})
		}
	}
	return t
}

func solveByTextbook(dice model.Dice, goal int, tolerance float64) textbook {
	t := newTextbook(dice, goal)
	for change := 1.0; change > tolerance; {
		change = 0
		for me := range goal {
			for opp := range goal {
				for turn := range goal - me {
					roll, hold := t.odds(&t, me, opp, turn)
					chance := &t.chances[(me*goal+opp)*goal+turn]
					best := max(roll, hold)
					change = max(change, math.Abs(best-*chance))
					*chance = best
				}
			}
		}
	}
	return t
}

func (t *textbook) chance(me, opp, turn int) float64 {
	if me+turn >= t.goal {
		return 1
	}
	return t.chances[(me*t.goal+opp)*t.goal+turn]
}

func (t *textbook) odds(opponent *textbook, me, opp, turn int) (roll, hold float64) {
	roll = t.loses * (1 - opponent.chance(opp, me, 0))
	if t.wipes > 0 {
		roll += t.wipes * (1 - opponent.chance(opp, 0, 0))
	}
	for _, gain := range t.gains {
		roll += gain.chance * t.chance(me, opp, turn+gain.points)
	}
	return roll, 1 - opponent.chance(opp, me+turn, 0)
}

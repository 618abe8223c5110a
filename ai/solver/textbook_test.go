package solver

import "math"

// textbook is plain value iteration, the check on the solver and the baseline
// for its speed: sweep every position in place until no chance moves by more
// than the tolerance.
type textbook struct {
	goal    int
	chances []float64 // by me, opp, turn
}

func solveByTextbook(goal int, tolerance float64) textbook {
	t := textbook{goal, make([]float64, goal*goal*goal)}
	for change := 1.0; change > tolerance; {
		change = 0
		for me := range goal {
			for opp := range goal {
				for turn := range goal - me {
					roll, hold := t.odds(me, opp, turn)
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

func (t *textbook) odds(me, opp, turn int) (roll, hold float64) {
	roll = 1 - t.chance(opp, me, 0)
	for face := 2; face <= 6; face++ {
		roll += t.chance(me, opp, turn+face)
	}
	return roll / 6, 1 - t.chance(opp, me+turn, 0)
}

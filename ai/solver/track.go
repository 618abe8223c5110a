package solver

import "pig/model"

// track holds a number for each point of a sweep, and for a throw's reach on either side.
type track [maxReach + model.MaxOvershoot + model.MaxGoal + 2*maxReach]float64

func (t *track) set(point int, value float64) { t[point+maxReach] = value }

func (t *track) at(point int) float64 { return t[point+maxReach] }

// before is the numbers within reach of point, the nearest last.
func (t *track) before(point int) *[maxReach]float64 { return (*[maxReach]float64)(t[point:]) }

// afterThrow is the mean over the throws of the number that many points back.
// A throw that ends the turn leaves the track, and adds nothing.
func (t *track) afterThrow(point int, dice *throws) (mean float64) {
	if dice.classic {
		return t.afterDie(point)
	}
	back := t.before(point)
	for _, step := range dice.steps {
		mean += step.chance * back[step.back%maxReach]
	}
	return mean
}

// afterDie is afterThrow for the classic die.
func (t *track) afterDie(point int) float64 {
	back := (*[model.UsualSides - 1]float64)(t[point+maxReach-model.UsualSides:])
	// The newest comes last, so that the sum need not wait for it.
	return (back[0] + back[1] + back[2] + back[3] + back[4]) * (1.0 / model.UsualSides)
}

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
		return t.upTo(point).afterDie()
	}
	back := t.before(point)
	for _, step := range dice.steps {
		mean += step.chance * back[step.back%maxReach]
	}
	return mean
}

// window is the part of a track that the classic die can reach from a point, and last of all that point's own number.
type window [model.UsualSides + 1]float64

func (t *track) upTo(point int) *window { return (*window)(t[point+maxReach-model.UsualSides:]) }

// afterDie is afterThrow for the classic die.
func (w *window) afterDie() float64 {
	// The newest comes last, so that the sum need not wait for it.
	return (w[0] + w[1] + w[2] + w[3] + w[4]) * (1.0 / model.UsualSides)
}

package solver

import "pig/model"

// track holds a number for each point of a sweep, and for the six before its first.
type track [model.Sides + model.MaxGoal + model.Sides]float64

func (t *track) set(point int, value float64) { t[point+model.Sides] = value }

// afterRoll is the mean over the faces of the number that many points back.
// A 1 leaves the track, and adds nothing.
func (t *track) afterRoll(point int) float64 {
	back := (*[model.Sides - 1]float64)(t[point:])
	// The newest comes last, so that the sum need not wait for it.
	return (back[0] + back[1] + back[2] + back[3] + back[4]) * (1.0 / model.Sides)
}

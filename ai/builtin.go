package ai

import (
	"math"
	"sync/atomic"

	"pig/ai/solver"
	"pig/model"
)

// paces are keep-pace's numbers, by dice. The classic ones are Neller and
// Presser's; the others are those that win most often against perfect play to 100.
var paces = [...]struct{ holdAt, perPointBehind, endRace int }{
	model.Classic: {21, 8, 29},
	model.TwoDice: {20, 9, 27},
	model.BigPig:  {27, 7, 40},
}

// keepPace is Neller and Presser's "keep pace and end race".
func keepPace(s model.Situation) (bool, error) { return !InEndRace(s) && s.Turn >= HardTarget(s), nil }

// InEndRace reports whether either player is so near the goal that Hard rolls for it.
func InEndRace(s model.Situation) bool { return s.Goal-max(s.Me, s.Opp) <= paces[s.Dice].endRace }

// HardTarget is the turn total at which Hard holds, unless it has won before.
func HardTarget(s model.Situation) int {
	if InEndRace(s) {
		return s.Goal - s.Me
	}
	pace := paces[s.Dice]
	return pace.holdAt + int(math.Floor(float64(s.Opp-s.Me)/float64(pace.perPointBehind)+0.5))
}

func optimal() solver.Policy {
	type solved struct {
		goal  int
		dice  model.Dice
		table *solver.Table
	}
	var last atomic.Pointer[solved]
	return solver.Policy{Holds: func(s model.Situation) (bool, error) {
		known := last.Load()
		if known == nil || known.goal != s.Goal || known.dice != s.Dice {
			table, err := solver.ForRules(s.Rules())
			if err != nil {
				return false, err
			}
			known = &solved{s.Goal, s.Dice, table}
			last.Store(known)
		}
		return known.table.HoldIsBest(s), nil
	}}
}

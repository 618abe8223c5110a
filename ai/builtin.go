package ai

import (
	"sync/atomic"
	"weak"

	"pig/ai/solver"
	"pig/model"
)

// habitual is the policy of Easy, Medium or Hard, which is Neller and Presser's "keep pace and end race".
func habitual(level Level) solver.Policy {
	type derived struct {
		goal    int
		variant model.Variant
		habit
	}
	var last atomic.Pointer[derived]
	return solver.Policy{Holds: func(s model.Situation) (bool, error) {
		known := last.Load()
		if known == nil || known.goal != s.Goal || known.variant != s.Variant {
			known = &derived{s.Goal, s.Variant, habitUnder(level, s.Rules())}
			last.Store(known)
		}
		return s.Turn >= known.target(s), nil
	}}
}

func optimal() solver.Policy {
	type solved struct {
		goal    int
		variant model.Variant
		// The pointer is weak so that idle games keep no table which the solver's cache has dropped.
		table weak.Pointer[solver.Table]
	}
	var last atomic.Pointer[solved]
	return solver.Policy{Holds: func(s model.Situation) (bool, error) {
		if known := last.Load(); known != nil && known.goal == s.Goal && known.variant == s.Variant {
			if table := known.table.Value(); table != nil {
				return table.HoldIsBest(s), nil
			}
		}
		table, err := solver.ForRules(s.Rules())
		if err != nil {
			return false, err
		}
		last.Store(&solved{s.Goal, s.Variant, weak.Make(table)})
		return table.HoldIsBest(s), nil
	}}
}

package ai

import (
	"testing"

	"pig/internal/dev/bench"
	"pig/internal/dev/recordtest"
	"pig/model"
)

// A duel asks tens of millions of questions at goal 1000, so a rule's speed is the duel's.
func BenchmarkRuleDuelBesideBuiltIn(b *testing.B) {
	duel := func(strategy string) float64 {
		return bench.Milliseconds(1, func() {
			if _, err := duelOf(b, model.Rules{Goal: model.MaxGoal}, strategy, "hold-at-20"); err != nil {
				b.Fatal(err)
			}
		})
	}
	bench.Repeat(b, 3, func() bench.Figures {
		builtIn, rule := duel("keep-pace"), duel("turn >= 21 + (opp - me) / 8")
		return bench.Figures{"keep-pace1000-ms": builtIn, "rule1000-ms": rule, "rule/keep-pace": rule / builtIn}
	})
}

// Under house rules, a computer's first decision waits for its level to be tuned.
func BenchmarkTuningHard(b *testing.B) {
	for _, text := range []string{"bad 2, safe 2", "two-dice, safe 3, last turn", "big-pig, safe 3, last turn", "sides 20, last turn"} {
		b.Run(text, func(b *testing.B) {
			variant := recordtest.Variant(text)
			tune := func(goal int) float64 {
				return bench.Milliseconds(1, func() { tuneHabit(levelUnder{Hard, model.Rules{Goal: min(goal, variant.MaxGoal()), Variant: variant}}) })
			}
			bench.Repeat(b, 3, func() bench.Figures {
				return bench.Figures{"goal100-ms": tune(100), "highest-goal-ms": tune(highestTunedGoal)}
			})
		})
	}
}

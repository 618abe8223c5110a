package solver

import (
	"runtime"
	"testing"

	"pig/internal/dev/bench"
	"pig/internal/dev/recordtest"
	"pig/model"
)

// The targets: goal 100 at least 800 times as fast as the textbook, and goal
// 1000 in under half of the textbook's time for goal 100, in about 8 MB.
func BenchmarkSolveBesideTextbook(b *testing.B) {
	bench.Repeat(b, 5, func() bench.Figures {
		book := bench.Milliseconds(1, func() { solveByTextbook(model.Rules{Goal: 100}, 0, 1e-9) })
		small := bench.Milliseconds(101, func() { solved(b, model.Classic, 100) })
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		large := bench.Milliseconds(1, func() { solved(b, model.Classic, model.MaxGoal) })
		runtime.ReadMemStats(&after)
		return bench.Figures{
			"textbook100-ms": book, "solve100-ms": small, "times-faster": book / small,
			"solve1000-ms": large, "solve1000/textbook100": large / book, "solve1000-MB": float64(after.TotalAlloc-before.TotalAlloc) / 1e6,
		}
	})
}

// The targets at goal 100: big-pig 500 times as fast as the textbook, any single die 300 times, and with a last turn or two dice 50 times.
func BenchmarkSolveVariantsBesideTextbook(b *testing.B) {
	for _, text := range []string{
		"two-dice", "big-pig",
		"bad 2", "bad 1 6", "bad 2, safe 2", "sides 2, bad 2", "sides 10", "sides 20", "sides 12, bad 2 5 7 11, safe 3", "sides 20, bad 1 5 10 15, safe 1", "sides 20, safe 3",
		"last turn", "bad 2, safe 2, last turn", "sides 20, last turn",
		"two-dice, bad 6", "two-dice, safe 3", "two-dice, last turn", "two-dice, bad 3, safe 3, last turn", "big-pig, bad 3, safe 1", "big-pig, last turn",
	} {
		rules := model.Rules{Goal: 100, Variant: recordtest.Variant(text)}
		b.Run(text, func(b *testing.B) {
			overshoot := furthestRoll(tableWith(b, rules.Variant, rules.Goal))
			book := bench.Milliseconds(1, func() { solveByTextbook(rules, overshoot, 1e-9) })
			bench.Repeat(b, 3, func() bench.Figures {
				solve := bench.Milliseconds(15, func() { solved(b, rules.Variant, rules.Goal) })
				highest := bench.Milliseconds(1, func() { solved(b, rules.Variant, rules.Variant.MaxGoal()) })
				return bench.Figures{"solve100-ms": solve, "times-faster": book / solve, "highest-goal-ms": highest}
			})
		})
	}
}

// The strategy map asks for the holds of every pair of scores.
func BenchmarkStrategyMapBesideSolve(b *testing.B) {
	bench.Repeat(b, 3, func() bench.Figures {
		table := &Table{goal: model.MaxGoal}
		solving := bench.Milliseconds(1, func() { table.grid = solved(b, model.Classic, table.goal) })
		mapping := bench.Milliseconds(1, func() {
			for opp := range table.goal {
				for me := range table.goal {
					table.Holds(me, opp)
				}
			}
		})
		return bench.Figures{"map1000-ms": mapping, "map/solve": mapping / solving}
	})
}

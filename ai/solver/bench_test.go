package solver

import (
	"runtime"
	"slices"
	"testing"
	"time"

	"pig/internal/dev/recordtest"
	"pig/model"
)

func medianSeconds(repeats int, work func()) float64 {
	times := make([]float64, repeats)
	for i := range times {
		start := time.Now()
		work()
		times[i] = time.Since(start).Seconds()
	}
	return median(times)
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// The targets: goal 100 at least 800 times as fast as the textbook, and goal
// 1000 in under half of the textbook's time for goal 100, in about 8 MB.
func BenchmarkSolveBesideTextbook(b *testing.B) {
	for b.Loop() {
		// In turns, so that a slow spell of the machine does not fall on one of them alone.
		var books, smalls, larges []float64
		for range 5 {
			books = append(books, medianSeconds(1, func() { solveByTextbook(model.Rules{Goal: 100}, 0, 1e-9) }))
			smalls = append(smalls, medianSeconds(101, func() { solved(b, model.Classic, 100) }))
			larges = append(larges, medianSeconds(1, func() { solved(b, model.Classic, model.MaxGoal) }))
		}
		book, small, large := median(books), median(smalls), median(larges)

		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		solved(b, model.Classic, model.MaxGoal)
		runtime.ReadMemStats(&after)

		b.ReportMetric(book, "textbook100-s")
		b.ReportMetric(small*1000, "solve100-ms")
		b.ReportMetric(book/small, "times-faster")
		b.ReportMetric(large*1000, "solve1000-ms")
		b.ReportMetric(large/book, "solve1000/textbook100")
		b.ReportMetric(float64(after.TotalAlloc-before.TotalAlloc)/1e6, "solve1000-MB")
	}
}

// The targets at goal 100: big-pig 500 times as fast as the textbook, any other single die 300 times, and with a last turn or two dice 50 times.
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
			for b.Loop() {
				var solves, ratios []float64
				for range 3 {
					book := medianSeconds(1, func() { solveByTextbook(rules, overshoot, 1e-9) })
					solve := medianSeconds(15, func() { solved(b, rules.Variant, rules.Goal) })
					solves, ratios = append(solves, solve), append(ratios, book/solve)
				}
				b.ReportMetric(median(solves)*1000, "solve100-ms")
				b.ReportMetric(median(ratios), "times-faster")
				b.ReportMetric(slices.Min(ratios), "least")
				b.ReportMetric(slices.Max(ratios), "most")
				b.ReportMetric(medianSeconds(1, func() { solved(b, rules.Variant, rules.Variant.MaxGoal()) })*1000, "highest-goal-ms")
			}
		})
	}
}

// The strategy map asks for the holds of every pair of scores.
func BenchmarkStrategyMapBesideSolve(b *testing.B) {
	for b.Loop() {
		table := &Table{goal: model.MaxGoal}
		solving := medianSeconds(1, func() { table.grid = solved(b, model.Classic, table.goal) })
		mapping := medianSeconds(1, func() {
			for opp := range table.goal {
				for me := range table.goal {
					table.Holds(me, opp)
				}
			}
		})
		b.ReportMetric(mapping*1000, "map1000-ms")
		b.ReportMetric(mapping/solving, "map/solve")
	}
}

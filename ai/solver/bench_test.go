package solver

import (
	"runtime"
	"slices"
	"testing"
	"time"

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
			books = append(books, medianSeconds(1, func() { solveByTextbook(model.Classic, 100, 1e-9) }))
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

// The targets at goal 100: big-pig 500 times as fast as the textbook, and two-dice 50 times.
func BenchmarkSolveTwoDiceBesideTextbook(b *testing.B) {
	for _, dice := range []model.Dice{model.TwoDice, model.BigPig} {
		b.Run(dice.String(), func(b *testing.B) {
			for b.Loop() {
				var books, solves []float64
				for range 3 {
					books = append(books, medianSeconds(1, func() { solveByTextbook(dice, 100, 1e-9) }))
					solves = append(solves, medianSeconds(15, func() { solved(b, dice, 100) }))
				}
				b.ReportMetric(median(books), "textbook100-s")
				b.ReportMetric(median(solves)*1000, "solve100-ms")
				b.ReportMetric(median(books)/median(solves), "times-faster")
				b.ReportMetric(medianSeconds(1, func() { solved(b, dice, dice.MaxGoal()) })*1000, "highest-goal-ms")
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

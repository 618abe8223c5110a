// Package bench has every benchmark show each run as it ends, and then each figure's median and range.
package bench

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"
)

// Figures are one run's, by their units.
type Figures map[string]float64

// Repeat measures so many times.
func Repeat(b *testing.B, runs int, measure func() Figures) {
	all := map[string][]float64{}
	fmt.Println() // after the benchmark's name, if that has been printed
	for run := range runs {
		var shown []string
		figures := measure()
		for _, unit := range slices.Sorted(maps.Keys(figures)) {
			all[unit], shown = append(all[unit], figures[unit]), append(shown, fmt.Sprintf("%.4g %s", figures[unit], unit))
		}
		fmt.Printf("  %s, run %d of %d: %s\n", b.Name(), run+1, runs, strings.Join(shown, ", "))
	}
	b.ReportMetric(0, "ns/op")
	for _, unit := range slices.Sorted(maps.Keys(all)) {
		b.ReportMetric(Median(all[unit]), unit)
		fmt.Printf("  %s, %s: median %.4g (%.4g to %.4g)\n", b.Name(), unit, Median(all[unit]), slices.Min(all[unit]), slices.Max(all[unit]))
	}
}

// Median is the middle value, or the mean of the middle two.
func Median(values []float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}

// Milliseconds is the median time of so many goes at some work.
func Milliseconds(goes int, work func()) float64 {
	times := make([]float64, goes)
	for i := range times {
		start := time.Now()
		work()
		times[i] = time.Since(start).Seconds() * 1000
	}
	return Median(times)
}

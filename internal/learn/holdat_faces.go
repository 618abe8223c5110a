package learn

import (
	"math"

	"pig/model"
)

// FaceCounts is how often 1 to 6 showed.
type FaceCounts [model.Sides]int

// CountFaces counts every die of the rounds.
func CountFaces(rounds []model.Turn) (counts FaceCounts) {
	for _, round := range rounds {
		for _, face := range round.Faces {
			counts[face-1]++
		}
	}
	return counts
}

// Expected is how often each face of fair dice would show, on average.
func (f FaceCounts) Expected() float64 {
	total := 0
	for _, count := range f {
		total += count
	}
	return float64(total) / model.Sides
}

// AsUneven is the chance that fair dice are at least this uneven, by Pearson's
// chi-squared. That is too rough to give with fewer than five of each face expected.
func (f FaceCounts) AsUneven() (chance float64, known bool) {
	expected, x := f.Expected(), 0.0
	if expected < 5 {
		return 0, false
	}
	for _, count := range f {
		off := float64(count) - expected
		x += off * off / expected
	}
	// The upper tail with five degrees of freedom.
	return math.Erfc(math.Sqrt(x/2)) + math.Sqrt(2*x/math.Pi)*math.Exp(-x/2)*(1+x/3), true
}

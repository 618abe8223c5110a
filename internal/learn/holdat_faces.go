package learn

import (
	"math"

	"pig/model"
)

// FaceCounts is how often each face showed, from the 1.
type FaceCounts []int

// CountFaces counts every die of the rounds, of which there is at least one.
func CountFaces(rounds []model.Turn) FaceCounts {
	counts := make(FaceCounts, rounds[0].Variant.Sides())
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
	return float64(total) / float64(len(f))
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
	// The upper tail, from that with one degree of freedom or none, and two more at a step.
	freedom := (len(f) - 1) % 2
	chance = float64(freedom) * math.Erfc(math.Sqrt(x/2))
	for ; freedom < len(f)-1; freedom += 2 {
		half := float64(freedom) / 2
		chance += math.Pow(x/2, half) * math.Exp(-x/2) / math.Gamma(half+1)
	}
	return chance, true
}

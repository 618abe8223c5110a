package solver

import (
	"errors"
	"math"
	"slices"
)

const (
	// settledWithin is the relative change in a pass at which passes stop.
	settledWithin = 2e-14
	// maxPasses is many times what any game has been seen to take.
	maxPasses = 2000
	// maxTrends is how many passes are learnt from before starting afresh.
	maxTrends = 40
)

var errUnsettled = errors.New("the chances do not settle")

// settle finds the values that pass leaves as they are, and returns after such
// a pass. Repeating it would take hundreds of passes, so each starts from the
// mix of earlier results that would have changed least (Anderson acceleration).
func settle(values []float64, pass func(values []float64) error) error {
	// A trend is a difference between passes. Their changes are kept orthonormal.
	type trend struct{ change, result []float64 }
	var trends []trend
	var last trend
	for range maxPasses {
		now := trend{change: slices.Clone(values)}
		if err := pass(values); err != nil {
			return err
		}
		now.result = slices.Clone(values)
		for i, result := range now.result {
			now.change[i] = result - now.change[i]
		}
		if largest(now.change) <= settledWithin*largest(now.result) {
			return nil
		}
		if len(trends) == maxTrends {
			trends = nil
		}
		if last.change != nil {
			addTo(last.change, -1, now.change)
			addTo(last.result, -1, now.result)
			for _, t := range trends {
				share := dot(t.change, last.change)
				addTo(last.change, -share, t.change)
				addTo(last.result, -share, t.result)
			}
			if length := math.Sqrt(dot(last.change, last.change)); length > 0 {
				trends = append(trends, trend{scaled(last.change, 1/length), scaled(last.result, 1/length)})
			}
		}
		for _, t := range trends {
			addTo(values, -dot(t.change, now.change), t.result)
		}
		last = now
	}
	return errUnsettled
}

func largest(values []float64) float64 { return max(slices.Max(values), -slices.Min(values)) }

func dot(a, b []float64) (sum float64) {
	for i := range a {
		sum += a[i] * b[i]
	}
	return sum
}

func addTo(sum []float64, weight float64, more []float64) {
	for i := range sum {
		sum[i] += weight * more[i]
	}
}

func scaled(values []float64, factor float64) []float64 {
	for i := range values {
		values[i] *= factor
	}
	return values
}

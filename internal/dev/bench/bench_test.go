package bench

import "testing"

func TestTheMedianIsTheMiddleValueOrTheMeanOfTwo(t *testing.T) {
	for want, values := range map[float64][]float64{3: {9, 1, 4, 2, 3}, 2.5: {4, 1}, 7: {7}} {
		if got := Median(values); got != want {
			t.Errorf("%v: got %v", values, got)
		}
	}
}

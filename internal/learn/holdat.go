package learn

import (
	"slices"

	"pig/model"
)

// The mathematics of "hold at N" in a class's game on shared dice.

// HighestHold is the highest N that is told apart. It is well past the best for any dice.
const HighestHold = 300

// Curve is what one round does on average, by the N that is held at.
type Curve []roundMeans

// roundMeans is what one round banks on average, and the chance that it takes the score instead.
type roundMeans struct{ banks, wipes float64 }

// CurveOf goes N by N. Holding at one more differs only in throwing again from exactly N.
func CurveOf(variant model.Variant) Curve {
	curve, reached := make(Curve, HighestHold+1), map[int]float64{}
	for total, chance := range variant.AfterSafe(variant.Safe()) {
		reached[total] = chance
	}
	curve[0].banks = variant.SafePoints()
	for n := range HighestHold {
		next, chance := curve[n], reached[n]/float64(variant.Ways())
		next.banks -= reached[n] * float64(n)
		for throw := range variant.Throws(false) {
			if throw.LosesScore {
				next.wipes += chance
			} else if !throw.LosesTurn {
				reached[n+throw.Points] += chance
				next.banks += chance * float64(n+throw.Points)
			}
		}
		curve[n+1] = next
	}
	return curve
}

// Expected is the exact mean of what one round banks when holding at n, with nothing banked before.
func (c Curve) Expected(n int) float64 { return c.PerRound(n, 1) }

// PerRound is the exact mean score after so many rounds of holding at n, for each round. It
// is less than Expected if a throw can take what earlier rounds banked.
func (c Curve) PerRound(n, rounds int) float64 {
	one, score := c[min(n, HighestHold)], 0.0
	for range rounds {
		score = score*(1-one.wipes) + one.banks
	}
	return score / float64(rounds)
}

// Best is every N from 1 with the highest Expected. They follow one another.
func (c Curve) Best() []int {
	return Peaks(HighestHold, c.Expected)
}

// Peaks are those of the numbers from 1 to most that have the greatest height.
func Peaks(most int, height func(n int) float64) (at []int) {
	const rounding = 1e-9
	highest := 0.0
	for n := 1; n <= most; n++ {
		highest = max(highest, height(n))
	}
	for n := 1; n <= most; n++ {
		if height(n) > highest-rounding {
			at = append(at, n)
		}
	}
	return at
}

// HoldAtScore is what holding at n would have scored in the rounds of SharedGame.Played. If all sat
// before n was reached, the next throw is unknown: the round is cut short, and banks its total.
func HoldAtScore(rounds []model.Turn, n int) (score, cutShort int) {
	for _, round := range rounds {
		total := 0
		for i, throw := range round.Throws() {
			if throw.LosesScore {
				score = 0
			}
			total += throw.Points
			if total >= n && i+1 >= round.Variant.Safe() {
				break
			}
		}
		if total >= n && round.ThrowCount() >= round.Variant.Safe() {
			score += total
		} else if round.Ending == model.Banked {
			score, cutShort = score+total, cutShort+1
		}
	}
	return score, cutShort
}

// MedianHold is the middle one of the totals that a player held at, or the lower of two, so that it is always one of them.
func MedianHold(turns []model.Turn) (n int, held bool) {
	var totals []int
	for _, turn := range turns {
		if turn.Ending == model.Banked {
			totals = append(totals, turn.Points)
		}
	}
	if len(totals) == 0 {
		return 0, false
	}
	slices.Sort(totals)
	return totals[(len(totals)-1)/2], true
}

package learn

import (
	"slices"
	"sync"

	"pig/model"
)

// The mathematics of "hold at N" in a class's game on shared dice.

// HighestHold is the highest N that is told apart. Hardly any round reaches it.
const HighestHold = 200

// ExpectedRound is the exact mean of what one round banks when holding at n, with nothing banked before.
func ExpectedRound(dice model.Dice, n int) float64 { return PerRound(dice, n, 1) }

// PerRound is the exact mean score after so many rounds of holding at n, for each round. It
// is less than Expected if a throw can take what earlier rounds banked.
func PerRound(dice model.Dice, n, rounds int) float64 {
	one, score := curves()[dice][min(n, HighestHold)], 0.0
	for range rounds {
		score = score*(1-one.wipes) + one.banks
	}
	return score / float64(rounds)
}

// roundMeans is what one round banks on average, and the chance that it takes the score instead.
type roundMeans struct{ banks, wipes float64 }

var curves = sync.OnceValue(func() map[model.Dice][]roundMeans {
	all := map[model.Dice][]roundMeans{}
	for _, dice := range model.AllDice() {
		all[dice] = curve(dice)
	}
	return all
})

// curve goes by N. Holding at one more differs only in throwing again from exactly N.
func curve(dice model.Dice) []roundMeans {
	throws := dice.Throws()
	rounds, reached := make([]roundMeans, HighestHold+1), map[int]float64{0: 1}
	for n := range HighestHold {
		next, chance := rounds[n], reached[n]/float64(len(throws))
		next.banks -= reached[n] * float64(n)
		for _, throw := range throws {
			if outcome := throw.Outcome(); outcome.LosesScore {
				next.wipes += chance
			} else if !outcome.LosesTurn {
				reached[n+outcome.Points] += chance
				next.banks += chance * float64(n+outcome.Points)
			}
		}
		rounds[n+1] = next
	}
	return rounds
}

// HoldAtScore is what holding at n would have scored in the rounds of SharedGame.Played. If all sat
// before n was reached, the next throw is unknown: the round is cut short, and banks its total.
func HoldAtScore(rounds []model.Turn, n int) (score, cutShort int) {
	for _, round := range rounds {
		total := 0
		for _, throw := range round.Throws() {
			outcome := throw.Outcome()
			if outcome.LosesScore {
				score = 0
			}
			total += outcome.Points
			if total >= n {
				break
			}
		}
		if total >= n {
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

// Package holdat is the mathematics of "hold at N" in a game on shared dice:
// what it is worth, what it would have scored, and which N a player follows.
package holdat

import (
	"slices"
	"sync"

	"pig/model"
)

// Highest is the highest N that is told apart. Hardly any round reaches it.
const Highest = 200

// Expected is the exact mean of what one round banks when holding at n, from 1 to Highest, with nothing banked before.
func Expected(dice model.Dice, n int) float64 { return curves()[dice][n] }

var curves = sync.OnceValue(func() map[model.Dice][]float64 {
	all := map[model.Dice][]float64{}
	for _, dice := range model.AllDice() {
		all[dice] = curve(dice)
	}
	return all
})

// curve goes by N. Holding at one more differs only in throwing again from exactly N.
func curve(dice model.Dice) []float64 {
	throws := dice.Throws()
	expected, reached := make([]float64, Highest+1), map[int]float64{0: 1}
	for n := range Highest {
		expected[n+1] = expected[n] - reached[n]*float64(n)
		for _, throw := range throws {
			if outcome := throw.Outcome(); !outcome.LosesTurn {
				chance := reached[n] / float64(len(throws))
				reached[n+outcome.Points] += chance
				expected[n+1] += chance * float64(n+outcome.Points)
			}
		}
	}
	return expected
}

// Score is what holding at n would have scored in the rounds of SharedGame.Played. If all sat
// before n was reached, the next throw is unknown: the round is cut short, and banks its total.
func Score(rounds []model.Turn, n int) (score, cutShort int) {
	for _, round := range rounds {
		total := 0
		for _, throw := range round.Throws() {
			outcome := throw.Outcome()
			if outcome.LosesScore {
				score = 0
			}
			if total += outcome.Points; total >= n {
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

// Habit is the N that agrees with most of a player's choices: the middle one of several, or the least
// if they never held. The mean of their holds would be too low, as the boldest rounds end in a 1.
func Habit(turns []model.Turn) (n int, known bool) {
	// stood and held count the choices at each total.
	var stood, held [Highest + 1]int
	for _, turn := range turns {
		throws, total := turn.Throws(), 0
		for i, throw := range throws {
			total = min(Highest, total+throw.Outcome().Points)
			if i < len(throws)-1 {
				stood[total]++
			} else if turn.Ending == model.Banked {
				held[total]++
			}
		}
	}
	// Only the changes in agreement matter. No N beyond the highest total differs from the next.
	var best []int
	agreement, most := 0, 0
	last := max(highest(held[:]), min(Highest, highest(stood[:])+1))
	for n := 1; n <= last; n++ {
		if agreement += stood[n-1] - held[n-1]; agreement > most {
			most, best = agreement, nil
		}
		if agreement == most {
			best = append(best, n)
		}
	}
	if highest(held[:]) == 0 {
		return best[0], highest(stood[:]) > 0
	}
	return best[len(best)/2], true
}

// highest is the last total with a choice, or 0.
func highest(choices []int) int {
	for total, count := range slices.Backward(choices) {
		if count > 0 {
			return total
		}
	}
	return 0
}

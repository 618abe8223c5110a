package present

import (
	"pig/internal/words"
	"pig/model"
)

// Tension is how much is at stake, in steps. It knows nothing of the scores, and so is no advice.
type Tension int

// The steps.
const (
	Cool Tension = iota
	Warm
	Hot
	Burning
)

// TensionOf takes a step for each half of the total at which a throw risks as much as it promises: 20 with one die.
func TensionOf(dice model.Dice, atStake int) Tension {
	sums := throwSums[dice]
	return min(Burning, Tension(2*atStake*sums.losing/sums.gained))
}

// throwSums go by dice: the points of all their throws, and how many of those lose the turn.
var throwSums = func() []struct{ gained, losing int } {
	all := make([]struct{ gained, losing int }, len(model.AllDice()))
	for _, dice := range model.AllDice() {
		for _, throw := range dice.Throws() {
			all[dice].gained += throw.Outcome().Points
			if throw.LosesTurn() {
				all[dice].losing++
			}
		}
	}
	return all
}()

// Cry is zero while little is at stake.
func (t Tension) Cry() words.Message {
	return words.New([...]string{Warm: "window.stage.warm", Hot: "window.stage.hot", Burning: "window.stage.burning"}[t])
}

package board

import (
	"pig/internal/words"
	"pig/model"
	"pig/view/internal/kit"
)

// tension is how much is at stake, in steps. It knows nothing of the scores, and so is no advice.
type tension int

const (
	calm tension = iota
	warm
	hot
	burning
)

// tensionOf takes a step for each half of the total at which a throw risks as much as it promises: 20 with one die.
func tensionOf(dice model.Dice, atStake int) tension {
	gained, losing := 0, 0
	for _, throw := range dice.Throws() {
		gained += throw.Outcome().Points
		if throw.LosesTurn() {
			losing++
		}
	}
	return min(burning, tension(2*atStake*losing/gained))
}

func (t tension) ink() kit.Ink {
	return [...]kit.Ink{calm: kit.InkLine, warm: inkCoin, hot: inkHeat, burning: InkPipOne}[t]
}

func (t tension) words() string {
	switch t {
	case warm:
		return words.Say("window.stage.warm")
	case hot:
		return words.Say("window.stage.hot")
	case burning:
		return words.Say("window.stage.burning")
	default:
		return ""
	}
}

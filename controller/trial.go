package controller

import (
	"cmp"

	"pig/internal/words"
	"pig/model"
)

// trialKey stands where a stored game has its key.
const trialKey GameKey = "trial"

// IsTrial reports whether the game was begun by PlayFrom.
func (g SavedGame) IsTrial() bool { return g.Key == trialKey }

// PlayFrom has the player go on in seat 0 from start, against a strategy or, if
// that is empty, perfect play. Such a trial is never stored or sent, so it counts in no statistics.
func (c *Controller) PlayFrom(start model.Record, strategy string) error {
	trial := SavedGame{Key: trialKey, Started: c.services.Clock.Now(), Seed: model.NewSeed(), Record: start}
	trial.SetPlayers([]Player{{Name: c.PlayerName()}, {Name: computerName, Strategy: cmp.Or(strategy, "optimal")}})
	return c.open(trial)
}

// repeatTrial goes back to where the trial began, which is all that c.saved has of its record.
func (c *Controller) repeatTrial() {
	if err := c.PlayFrom(c.saved.Record, c.saved.Opponent); err != nil {
		c.view.ShowNotice(words.Say("window.notice.cannot_start", words.With{"cause": words.Cause(err)}))
	}
}

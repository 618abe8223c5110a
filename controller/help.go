package controller

import "pig/model"

// MarkHelped notes that the player had advice in this game.
func (c *Controller) MarkHelped() {
	if !c.saved.Helped && !c.over() {
		c.saved.Helped = true
		c.save()
	}
}

// ToggleCoach turns the coach on or off.
func (c *Controller) ToggleCoach() {
	on := !c.settings.Coach
	c.ChangeSettings(func(s *Settings) { s.Coach = on })
}

// CanHint reports whether a hint is on offer.
func (c *Controller) CanHint() bool { return c.coached() && c.Status().Phase == PersonsTurn }

// TakeHint reports whether a hint may be shown, which then counts as help.
func (c *Controller) TakeHint() bool {
	if !c.CanHint() {
		return false
	}
	c.MarkHelped()
	return true
}

// ConsultMap gives the position for the strategy map, and the seat that looks. Once a game has begun, that is help.
func (c *Controller) ConsultMap() (model.Position, model.Seat) {
	if c.Underway() {
		c.MarkHelped()
	}
	position := c.game.Position()
	if seat, alone := c.solePerson(); alone {
		return position, seat
	}
	return position, position.Current()
}

// Review loads a game from History in the background, and then calls done.
// The review of an unfinished game is help, whenever that game goes on.
func (c *Controller) Review(key GameKey, done func(SavedGame, error)) {
	c.background(func() func() {
		game, err := c.services.History.Game(key)
		return func() {
			if err == nil && game.OpenSeed() == "" && !game.Helped {
				c.markReviewed(key)
			}
			done(game, err)
		}
	})
}

// markReviewed stores the mark, for which this window must own the game for a moment.
// If another window has it, the mark waits in c.reviewed for a Continue here.
func (c *Controller) markReviewed(key GameKey) {
	if key == c.saved.Key {
		c.MarkHelped()
		return
	}
	c.reviewed[key] = true
	saver := c.services.Saver
	c.background(func() func() {
		game, err := saver.Claim(key)
		return func() {
			if err == nil && key != c.saved.Key {
				game.Helped = true
				saver.Save(game)
				saver.Shelve(key)
			}
		}
	})
}

package controller

import (
	"time"

	"pig/internal/words"
	"pig/model"
)

// Roll is a press of the Roll button. A press that Status does not offer does nothing.
func (c *Controller) Roll() {
	if c.Status().CanRoll {
		c.consider(false)
	}
}

// Hold is a press of the Hold button. A press that Status does not offer does nothing.
func (c *Controller) Hold() {
	if c.Status().CanHold {
		c.consider(true)
	}
}

// consider makes the move, unless the coach warns against it.
func (c *Controller) consider(hold bool) {
	game, position := c.game, c.game.Position()
	if c.coached() {
		c.MarkHelped()
		if c.settings.Warn && c.services.Coach.Objects(position.Situation(), hold) {
			c.view.ShowWarning(hold, func() {
				if c.game == game && game.Position() == position {
					c.move(hold)
				}
			})
			return
		}
	}
	c.move(hold)
}

// coached is false for three or more, where there is no best move to advise.
func (c *Controller) coached() bool {
	return c.settings.Coach && c.saved.Record.Rules.Seats() == model.MinSeats
}

func (c *Controller) move(hold bool) {
	play := c.game.Roll
	if hold {
		play = c.game.Hold
	}
	if err := play(c.game.Position().Current()); err != nil {
		c.view.ShowNotice(words.Say("window.notice.move_failed", words.With{"cause": words.Cause(err)}))
	}
}

// onMove is the controller's observer. It registers before the view does, so
// Status is up to date by the time the view learns of the same move.
func (c *Controller) onMove(event model.Event) {
	c.playSound(event)
	if c.over() {
		c.finish()
		c.pause(c.settings.Pace) // so that a late click on Roll or Hold does not land on Play again
		return
	}
	c.save()
	switch {
	case !event.Move.EndsTurn():
	case c.players[event.After.Current()].IsComputer():
		c.computer.TakeTurn()
	case !c.players[event.Seat].IsComputer(): // so that nobody rolls for a friend, however quick the computer is set to be
		handover := max(c.settings.Pace, DefaultPace)
		override(&handover, c.launch.Pace)
		c.pause(handover)
	case event.Move.LosesTurn(): // so that the computer's 1 is seen
		c.pause(c.settings.Pace)
	}
}

// pause takes no presses for a while.
func (c *Controller) pause(length time.Duration) {
	if length == 0 {
		return
	}
	clock, stopped := c.services.Clock, false
	stopTimer := clock.After(length, func() {
		clock.Post(func() {
			if !stopped {
				c.endPause()
				c.view.ShowStatus()
			}
		})
	})
	c.stopPause = func() {
		stopped = true
		stopTimer()
	}
}

func (c *Controller) endPause() {
	if c.stopPause != nil {
		c.stopPause()
		c.stopPause = nil
	}
}

package ai

import (
	"time"

	"pig/model"
)

// Clock is the time and threads that the computer plays by.
type Clock interface {
	// After runs work once delay has passed, away from the game's goroutine.
	After(delay time.Duration, work func()) (stop func())
	// Post runs work on the game's goroutine.
	Post(work func())
}

// Computer is a second controller: it reads the model, and calls the same Roll
// and Hold that the buttons reach. Its methods belong to the game's goroutine.
type Computer struct {
	game     *model.Game
	seat     model.Seat
	strategy Strategy
	clock    Clock
	pace     func() time.Duration

	stopThinking func() // set while a move is on its way
	stopped      bool
}

// NewComputer seats the computer at game. It asks pace how long to wait before each move.
func NewComputer(game *model.Game, seat model.Seat, strategy Strategy, clock Clock, pace func() time.Duration) *Computer {
	return &Computer{game: game, seat: seat, strategy: strategy, clock: clock, pace: pace}
}

// TakeTurn plays on, a move at a time, until the turn passes.
func (c *Computer) TakeTurn() {
	position := c.game.Position()
	if _, over := c.game.Winner(); over || c.stopped || c.stopThinking != nil || position.Current() != c.seat {
		return
	}
	situation := c.game.Situation()
	// The choice is made away from the game's goroutine, as it may wait for a solve.
	c.stopThinking = c.clock.After(c.pace(), func() {
		hold := c.strategy(situation)
		c.clock.Post(func() { c.move(hold) })
	})
}

func (c *Computer) move(hold bool) {
	c.stopThinking = nil
	if c.stopped {
		return
	}
	play := c.game.Roll
	if hold {
		play = c.game.Hold
	}
	if play(c.seat) == nil { // refused only if it has lost or won by a forfeit meanwhile
		c.TakeTurn()
	}
}

// Stop ends its play for good, even of a move that is already on its way.
func (c *Computer) Stop() {
	c.stopped = true
	if c.stopThinking != nil {
		c.stopThinking()
	}
}

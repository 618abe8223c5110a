package ai

import (
	"time"

	"pig/model"
)

// DefaultPace is the wait before each of a computer's moves. It is slow enough to follow each throw.
const DefaultPace = 700 * time.Millisecond

// Clock is the time and threads that the computer plays by.
type Clock interface {
	// After runs work once delay has passed, away from the game's goroutine.
	After(delay time.Duration, work func()) (stop func())
	// Post runs work as the game's owner.
	Post(work func())
}

// Game is a game as the computer meets it: a *model.Game, or the lobby's, which stores each move.
type Game interface {
	// ToMove is whose move it is and what they see. ok is false while nobody may move.
	ToMove() (seat model.Seat, situation model.Situation, ok bool)
	Roll(model.Seat) error
	Hold(model.Seat) error
}

// retryDelay is how soon the computer tries again after a move that the game could not take.
const retryDelay = 2 * time.Second

// Computer is a second controller: it plays every computer's seat in one game, by the
// same Roll and Hold that the buttons reach. Only the game's owner may call its methods.
type Computer struct {
	game       Game
	strategies []Strategy // by seat, and nil for a person
	clock      Clock
	pace       func() time.Duration

	stopThinking func() // set while a move is on its way
	stopped      bool
}

// NewComputer seats the computers among players. It asks pace how long to wait before each move.
func NewComputer(game Game, players model.Players, clock Clock, pace func() time.Duration) (*Computer, error) {
	c := &Computer{game: game, strategies: make([]Strategy, len(players)), clock: clock, pace: pace}
	for seat, player := range players {
		if !player.IsComputer() {
			continue
		}
		strategy, err := Parse(player.Strategy)
		if err != nil {
			return nil, err
		}
		c.strategies[seat] = strategy
	}
	return c, nil
}

// TakeTurn plays on, a move at a time, for as long as it is a computer's turn. Calling it at any other time does no harm.
func (c *Computer) TakeTurn() { c.moveAfter(c.pace()) }

func (c *Computer) moveAfter(delay time.Duration) {
	seat, situation, ok := c.game.ToMove()
	if !ok || c.stopped || c.stopThinking != nil || c.strategies[seat] == nil {
		return
	}
	// The choice is made away from the game's goroutine, as it may wait for a solve.
	c.stopThinking = c.clock.After(delay, func() {
		hold := c.strategies[seat](situation)
		c.clock.Post(func() {
			c.stopThinking = nil
			if c.move(seat, situation, hold) != nil {
				c.moveAfter(retryDelay)
			}
			c.TakeTurn()
		})
	})
}

// move drops a choice that is out of date, as when a player has resigned meanwhile.
func (c *Computer) move(seat model.Seat, seen model.Situation, hold bool) error {
	switch mover, situation, ok := c.game.ToMove(); {
	case c.stopped || !ok || mover != seat || situation != seen:
		return nil
	case hold:
		return c.game.Hold(seat)
	default:
		return c.game.Roll(seat)
	}
}

// Stop ends its play for good, even of a move that is already on its way.
func (c *Computer) Stop() {
	c.stopped = true
	if c.stopThinking != nil {
		c.stopThinking()
	}
}

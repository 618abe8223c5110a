package controller

import "pig/model"

// Phase is whom the game is waiting for.
type Phase int

// The phases of a game.
const (
	PersonsTurn Phase = iota
	ComputersTurn
	Handover // the die is changing hands
	Over
)

// Status is what the player may do now.
type Status struct {
	Phase                          Phase
	CanRoll, CanHold, CanPlayAgain bool
	// Delivery is what has become of the record, once the game is over.
	Delivery Delivery
	// Unsaved means that the game is over, and that saving fails for now.
	Unsaved bool
}

// Status is worked out from the game each time, so it cannot fall behind it.
func (c *Controller) Status() Status {
	position, paused := c.game.Position(), c.stopPause != nil
	switch {
	case c.over():
		return Status{Phase: Over, CanPlayAgain: !paused, Delivery: c.delivery, Unsaved: c.savingFails}
	case paused:
		return Status{Phase: Handover}
	case c.players[position.Current()].IsComputer():
		return Status{Phase: ComputersTurn}
	default:
		return Status{Phase: PersonsTurn, CanRoll: !position.Situation().HoldWins(), CanHold: position.TurnTotal() > 0}
	}
}

// Game is the game on the board, as it stands.
func (c *Controller) Game() SavedGame {
	game := c.saved
	game.Record = c.game.Record()
	return game
}

// Underway reports whether a new game would break off one that has begun, which then waits in History. A trial is never kept.
func (c *Controller) Underway() bool {
	return !c.over() && !c.saved.IsTrial() && len(c.game.Record().Moves) > 0
}

func (c *Controller) over() bool {
	_, over := c.game.Winner()
	return over
}

// solePerson is the seat of the person who plays against computers only, if there is one.
func (c *Controller) solePerson() (seat model.Seat, alone bool) {
	for c.players[seat].IsComputer() {
		seat++
	}
	return seat, countPeople(seatsOf(c.players)) == 1
}

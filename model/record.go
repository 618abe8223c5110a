package model

import (
	"errors"
	"fmt"
)

// Record is a whole game as a value. Saving, sending, reviewing and
// reconnecting are all views of it.
type Record struct {
	Rules Rules
	First Seat
	Moves []Move
	// Forfeit is how the game ended early; its zero value means that it did not.
	Forfeit Forfeit
}

// Forfeit is a game lost before anyone reached the goal.
type Forfeit struct {
	Reason ForfeitReason
	Loser  Seat
}

// ForfeitReason is why a game ended early.
type ForfeitReason string

// The reasons for a forfeit.
const (
	Resigned ForfeitReason = "resigned" // the loser gave up
	Claimed  ForfeitReason = "claimed"  // the loser was away, or did not move
)

// Happened reports whether the game was forfeited.
func (f Forfeit) Happened() bool { return f.Reason != "" }

func (f Forfeit) check() error {
	if f.Reason != Resigned && f.Reason != Claimed {
		return fmt.Errorf("a game cannot be forfeited as %q", f.Reason)
	}
	return f.Loser.check()
}

// Replay is a record that has been checked against the rules.
type Replay struct {
	// Events has one event for each move, in order.
	Events []Event
	// End is the position after the last move.
	End     Position
	forfeit Forfeit
}

// Replay plays the record through, and refuses it whole if any of it is illegal.
func (r Record) Replay() (Replay, error) {
	position, err := Start(r.Rules, r.First)
	if err != nil {
		return Replay{}, err
	}
	events := make([]Event, len(r.Moves))
	for i, move := range r.Moves {
		seat := position.Current()
		after, err := position.Apply(seat, move)
		if err != nil {
			return Replay{}, fmt.Errorf("move %d: %w", i+1, err)
		}
		events[i] = Event{Seat: seat, Move: move, Before: position, After: after}
		position = after
	}
	if r.Forfeit.Happened() {
		if _, won := position.Winner(); won {
			return Replay{}, errors.New("a game that was won at the goal cannot also be forfeited")
		}
		if err := r.Forfeit.check(); err != nil {
			return Replay{}, err
		}
	}
	return Replay{Events: events, End: position, forfeit: r.Forfeit}, nil
}

// Winner is who won, at the goal or by forfeit, if the game is over.
func (r Replay) Winner() (Seat, bool) { return winner(r.End, r.forfeit) }

func winner(end Position, forfeit Forfeit) (Seat, bool) {
	if forfeit.Happened() {
		return forfeit.Loser.Other(), true
	}
	return end.Winner()
}

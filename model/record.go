package model

import (
	"errors"
	"fmt"
	"slices"
)

// Record is a whole game as a value. Saving, sending, reviewing and
// reconnecting are all views of it.
type Record struct {
	Rules Rules
	First Seat
	Moves []Move
	// Dropouts are in order. A game of two has none.
	Dropouts []Dropout
	// Forfeit is how the game ended early; its zero value means that it did not.
	Forfeit Forfeit
	// SetUp marks a game that began at a chosen position, which no file can hold: the
	// head starts are its scores, and the first player already has StartTotal at stake.
	SetUp      bool
	StartTotal int
}

func (r Record) clone() Record {
	r.Moves, r.Dropouts = slices.Clone(r.Moves), slices.Clone(r.Dropouts)
	return r
}

func (r *Record) add(event Event) {
	switch {
	case event.IsDropout():
		r.Dropouts = append(r.Dropouts, Dropout{event.Forfeit, len(r.Moves)})
	case event.Forfeit.Happened():
		r.Forfeit = event.Forfeit
	default:
		r.Moves = append(r.Moves, event.Move)
	}
}

// Replay is a record that has been checked against the rules.
type Replay struct {
	// Events has one event for each move, in order.
	Events []Event
	// End is the position after the last move or dropout.
	End Position

	dropouts map[int][]Event // by the moves before them
	forfeit  Forfeit
}

// Replay plays the record through, and refuses it whole if any of it is illegal.
func (r Record) Replay() (Replay, error) {
	position, err := Start(r.Rules, r.First)
	if err != nil {
		return Replay{}, err
	}
	position.turnTotal = r.StartTotal
	replay := Replay{Events: make([]Event, 0, len(r.Moves)), End: position, forfeit: r.Forfeit}
	for _, dropout := range r.Dropouts {
		if dropout.AfterMoves < len(replay.Events) || dropout.AfterMoves > len(r.Moves) {
			return Replay{}, fmt.Errorf("seat %d cannot have dropped out after move %d", dropout.Loser, dropout.AfterMoves)
		}
		if err := replay.play(r.Moves[len(replay.Events):dropout.AfterMoves]); err != nil {
			return Replay{}, err
		}
		if err := replay.dropOut(dropout.Forfeit); err != nil {
			return Replay{}, err
		}
	}
	if err := replay.play(r.Moves[len(replay.Events):]); err != nil {
		return Replay{}, err
	}
	if err := replay.checkEnding(); err != nil {
		return Replay{}, err
	}
	return replay, nil
}

func (r *Replay) play(moves []Move) error {
	for _, move := range moves {
		seat := r.End.Current()
		after, err := r.End.Apply(seat, move)
		if err != nil {
			return fmt.Errorf("move %d: %w", len(r.Events)+1, err)
		}
		r.Events = append(r.Events, Event{Seat: seat, Move: move, Before: r.End, After: after})
		r.End = after
	}
	return nil
}

func (r *Replay) dropOut(forfeit Forfeit) error {
	event, err := r.End.forfeit(forfeit)
	if err != nil {
		return err
	}
	if !event.IsDropout() {
		return errors.New("a player can drop out only while two others play on")
	}
	if r.dropouts == nil {
		r.dropouts = map[int][]Event{}
	}
	r.dropouts[len(r.Events)] = append(r.dropouts[len(r.Events)], event)
	r.End = event.After
	return nil
}

func (r *Replay) checkEnding() error {
	if !r.forfeit.Happened() {
		return nil
	}
	event, err := r.End.forfeit(r.forfeit)
	switch {
	case errors.Is(err, ErrGameOver):
		return errors.New("a game that was won at the goal cannot also be forfeited")
	case event.IsDropout():
		return errors.New("a forfeit ends a game only when it leaves one player")
	default:
		return err
	}
}

// All yields the moves and the dropouts, in the order that they happened.
func (r Replay) All(yield func(Event) bool) {
	for i := 0; i <= len(r.Events); i++ {
		for _, dropout := range r.dropouts[i] {
			if !yield(dropout) {
				return
			}
		}
		if i < len(r.Events) && !yield(r.Events[i]) {
			return
		}
	}
}

// Winner is who won, at the goal or by forfeit, if the game is over.
func (r Replay) Winner() (Seat, bool) { return winner(r.End, r.forfeit) }

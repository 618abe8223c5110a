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
	// If that is anything, their safe throws are used.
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
	replay := Replay{Events: make([]Event, 0, len(r.Moves)), dropouts: map[int][]Event{}, forfeit: r.Forfeit}
	replay.End, _ = r.start() // play gives the error
	_, err := r.play(func(seat Seat, throw Throw, after *Position) {
		replay.Events = append(replay.Events, Event{Seat: seat, Move: throw.Move, Outcome: throw.Outcome, Before: replay.End, After: *after})
		replay.End = *after
	}, func(dropout Event) {
		replay.dropouts[len(replay.Events)] = append(replay.dropouts[len(replay.Events)], dropout)
		replay.End = dropout.After
	})
	if err != nil {
		return Replay{}, err
	}
	return replay, nil
}

func (r Record) start() (Position, error) {
	position, err := Start(r.Rules, r.First)
	if r.StartTotal > 0 {
		position.turnTotal, position.safeUsed = r.StartTotal, r.Rules.Variant.safe
	}
	return position, err
}

// play checks each move and dropout in order, tells of it, and gives the position after the last.
func (r Record) play(moved func(seat Seat, throw Throw, after *Position), droppedOut func(Event)) (Position, error) {
	position, err := r.start()
	if err != nil {
		return position, err
	}
	played := 0
	playUpTo := func(count int) error {
		for ; played < count; played++ {
			seat := position.current
			outcome, err := position.apply(seat, r.Moves[played])
			if err != nil {
				return fmt.Errorf("move %d: %w", played+1, err)
			}
			moved(seat, Throw{r.Moves[played], outcome}, &position)
		}
		return nil
	}
	for _, dropout := range r.Dropouts {
		if dropout.AfterMoves < played || dropout.AfterMoves > len(r.Moves) {
			return position, fmt.Errorf("seat %d cannot have dropped out after move %d", dropout.Loser, dropout.AfterMoves)
		}
		if err := playUpTo(dropout.AfterMoves); err != nil {
			return position, err
		}
		event, err := position.forfeit(dropout.Forfeit)
		if err != nil {
			return position, err
		}
		if !event.IsDropout() {
			return position, errors.New("a player can drop out only while two others play on")
		}
		position = event.After
		droppedOut(event)
	}
	if err := playUpTo(len(r.Moves)); err != nil {
		return position, err
	}
	return position, position.checkEnding(r.Forfeit)
}

func (p Position) checkEnding(forfeit Forfeit) error {
	if !forfeit.Happened() {
		return nil
	}
	event, err := p.forfeit(forfeit)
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

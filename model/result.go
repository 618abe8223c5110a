package model

import (
	"math"
	"slices"
)

// Result is how a game stands, in short.
type Result struct {
	Scores []int // by seat
	Moves  int
	Over   bool
	Winner Seat // if Over
	// Faces counts the dice of the first two seats, if they have the usual sides; index 0 is the face 1.
	Faces [MinSeats][UsualSides]int32
	// Feats are by seat.
	Feats [MaxSeats]Feats
}

// Feats are the high and low points of one player's game.
type Feats struct {
	// BestTurn is the most that was banked in one turn, and MostBehind the furthest that the leader was ever ahead.
	BestTurn, MostBehind int16
	LostATurn            bool
}

// Result checks the record as Replay does, but keeps no events, and so is quick enough for thousands of games.
func (r Record) Result() (Result, error) {
	result, atStake := Result{Moves: len(r.Moves)}, r.StartTotal
	end, err := r.play(func(seat Seat, move Throw, after *Position) {
		if seat < MinSeats && r.Rules.Variant.Sides() == UsualSides {
			for _, face := range move.Faces() {
				result.Faces[seat][face-1]++
			}
		}
		if after.turnTotal == 0 {
			result.noteTurn(seat, move.IsHold(), atStake, after)
		}
		atStake = after.turnTotal
	}, func(Event) {})
	if err != nil {
		return Result{}, err
	}
	result.Scores = slices.Clone(end.Scores())
	result.Winner, result.Over = winner(end, r.Forfeit)
	return result, nil
}

// noteTurn adds a turn that has just ended to the feats.
func (r *Result) noteTurn(mover Seat, held bool, atStake int, after *Position) {
	if own := &r.Feats[mover]; held {
		own.BestTurn = max(own.BestTurn, int16(min(atStake, math.MaxInt16)))
	} else {
		own.LostATurn = true
	}
	scores := after.scores[:after.rules.Seats()]
	lead := min(slices.Max(scores), math.MaxInt16)
	for seat, score := range scores {
		r.Feats[seat].MostBehind = max(r.Feats[seat].MostBehind, int16(max(0, lead-score)))
	}
}

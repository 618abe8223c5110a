package model

import "slices"

// Result is how a game stands, in short.
type Result struct {
	Scores []int // by seat
	Moves  int
	Over   bool
	Winner Seat // if Over
	// Faces counts the dice of the first two seats; index 0 is the face 1.
	Faces [MinSeats][Sides]int32
}

// Result checks the record as Replay does, but keeps no events, and so is quick enough for thousands of games.
func (r Record) Result() (Result, error) {
	result := Result{Moves: len(r.Moves)}
	end, err := r.play(func(seat Seat, move Move, _ *Position) {
		if seat < MinSeats {
			for _, face := range move.Faces() {
				result.Faces[seat][face-1]++
			}
		}
	}, func(Event) {})
	if err != nil {
		return Result{}, err
	}
	result.Scores = slices.Clone(end.Scores())
	result.Winner, result.Over = winner(end, r.Forfeit)
	return result, nil
}

package model

import "slices"

// Turn is one player's run of moves, from getting the dice to passing them on.
type Turn struct {
	Seat Seat
	// Faces has every die of every throw, in order.
	Faces []Face
	// Points is what was banked, was lost, or is still at stake.
	Points int
	// Score is the player's banked score after the turn.
	Score  int
	Ending Ending
	Dice   Dice
	// ScoreLost is the banked points that the last throw took as well.
	ScoreLost int
}

// Ending is how a turn ended.
type Ending int

// The ways that a turn can stand.
const (
	Underway Ending = iota
	Banked
	Lost
	Abandoned // its player dropped out
)

// Throws is the turn's faces, a throw at a time.
func (t Turn) Throws() []Move {
	var throws []Move
	for faces := range slices.Chunk(t.Faces, t.Dice.Count()) {
		throws = append(throws, t.Dice.Throw(faces...))
	}
	return throws
}

// IsWiped reports whether the turn ended with a throw that takes the banked score too, even if that was 0.
func (t Turn) IsWiped() bool {
	return t.Ending == Lost && t.Dice.Throw(t.Faces[len(t.Faces)-t.Dice.Count():]...).Outcome().LosesScore
}

// AddToTurns extends a list of turns by event.
func AddToTurns(turns []Turn, event Event) []Turn {
	underway := len(turns) > 0 && turns[len(turns)-1].Ending == Underway
	if event.Forfeit.Happened() {
		if underway && event.IsDropout() && event.Seat == event.Before.Current() {
			turns[len(turns)-1].Ending = Abandoned
		}
		return turns
	}
	if !underway {
		turns = append(turns, Turn{Seat: event.Seat, Points: event.Before.turnTotal, Dice: event.Before.rules.Dice})
	}
	turn := &turns[len(turns)-1]
	turn.Score = event.After.Score(event.Seat)
	turn.Faces = append(turn.Faces, event.Move.Faces()...)
	switch {
	case event.Move.IsHold():
		turn.Ending = Banked
	case event.Move.LosesTurn():
		turn.Ending, turn.ScoreLost = Lost, event.Before.Score(event.Seat)-turn.Score
	default:
		turn.Points = event.After.TurnTotal()
	}
	return turns
}

// Turns groups the moves by turn. Only the last can be underway.
func (r Replay) Turns() []Turn {
	var turns []Turn
	for event := range r.All {
		turns = AddToTurns(turns, event)
	}
	return turns
}

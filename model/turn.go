package model

// Turn is one player's run of moves, from getting the die to passing it on.
type Turn struct {
	Seat  Seat
	Faces []Face
	// Points is what was banked, was lost, or is still at stake.
	Points int
	// Score is the player's banked score after the turn.
	Score  int
	Ending Ending
}

// Ending is how a turn ended.
type Ending int

// The ways that a turn can stand.
const (
	Underway Ending = iota
	Banked
	Lost
)

// AddToTurns extends a list of turns by the move in event.
func AddToTurns(turns []Turn, event Event) []Turn {
	if event.Forfeit.Happened() {
		return turns
	}
	if len(turns) == 0 || turns[len(turns)-1].Ending != Underway {
		turns = append(turns, Turn{Seat: event.Seat})
	}
	turn := &turns[len(turns)-1]
	turn.Score = event.After.Score(event.Seat)
	if event.Move.IsHold() {
		turn.Ending = Banked
		return turns
	}
	turn.Faces = append(turn.Faces, event.Move.Face())
	if event.Move.LosesTurn() {
		turn.Ending = Lost
	} else {
		turn.Points = event.After.TurnTotal()
	}
	return turns
}

// Turns groups the moves by turn. Only the last can be underway.
func (r Replay) Turns() []Turn {
	var turns []Turn
	for _, event := range r.Events {
		turns = AddToTurns(turns, event)
	}
	return turns
}

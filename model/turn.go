package model

// Turn is one player's run of moves, from getting the dice to passing them on.
type Turn struct {
	Seat Seat
	// Faces has every die of every throw, in order.
	Faces []Face
	// Points is what was banked, was lost, or is still at stake.
	Points int
	// Score is the player's banked score after the turn.
	Score   int
	Ending  Ending
	Variant Variant
	// ScoreLost is the banked points that the last throw took as well.
	ScoreLost int
	// safeUsed counts the safe throws before the first of Faces, in a game that was set up within a turn.
	safeUsed uint8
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
func (t Turn) Throws() (throws []Throw) {
	for i := range t.ThrowCount() {
		throws = append(throws, t.throw(i))
	}
	return throws
}

// ThrowCount is how many throws the turn has had.
func (t Turn) ThrowCount() int { return len(t.Faces) / t.Variant.Count() }

// LastThrow is the latest, if the turn has had any.
func (t Turn) LastThrow() (throw Throw, thrown bool) {
	if len(t.Faces) == 0 {
		return Throw{}, false
	}
	return t.throw(t.ThrowCount() - 1), true
}

func (t Turn) throw(index int) Throw {
	count := t.Variant.Count()
	roll := Roll(t.Faces[index*count:][:count]...)
	return Throw{roll, t.Variant.Outcome(roll, int(t.safeUsed)+index < t.Variant.Safe())}
}

// IsWiped reports whether the turn ended with a throw that takes the banked score too, even if that was 0.
func (t Turn) IsWiped() bool {
	last, _ := t.LastThrow()
	return t.Ending == Lost && last.LosesScore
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
		turns = append(turns, Turn{Seat: event.Seat, Points: event.Before.turnTotal, Variant: event.Before.rules.Variant, safeUsed: event.Before.safeUsed})
	}
	turn := &turns[len(turns)-1]
	turn.Score = event.After.Score(event.Seat)
	turn.Faces = append(turn.Faces, event.Move.Faces()...)
	switch {
	case event.Move.IsHold():
		turn.Ending = Banked
	case event.LosesTurn:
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

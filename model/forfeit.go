package model

import "fmt"

// Forfeit is a game lost before anyone reached the goal.
type Forfeit struct {
	Reason ForfeitReason
	Loser  Seat
}

// ForfeitReason is why a player lost early.
type ForfeitReason string

// The reasons for a forfeit.
const (
	Resigned ForfeitReason = "resigned" // the loser gave up
	Claimed  ForfeitReason = "claimed"  // the loser was away, or did not move
	Awarded  ForfeitReason = "awarded"  // a teacher ended a game of two, and named the winner
)

// Happened reports whether the game was forfeited.
func (f Forfeit) Happened() bool { return f.Reason != "" }

// Dropout is a forfeit that left two or more to play on.
type Dropout struct {
	Forfeit
	// AfterMoves is how many moves had been made.
	AfterMoves int
}

// forfeit passes the loser over from now on. If only one player would be left,
// it ends the game instead, and the position stays as it is.
func (p Position) forfeit(f Forfeit) (Event, error) {
	if _, won := p.Winner(); won {
		return Event{}, ErrGameOver
	}
	if f.Reason != Resigned && f.Reason != Claimed && (f.Reason != Awarded || p.rules.Seats() > MinSeats) {
		return Event{}, fmt.Errorf("a game cannot be forfeited as %q", f.Reason)
	}
	if err := p.rules.checkSeat(f.Loser); err != nil {
		return Event{}, err
	}
	if p.out[f.Loser] {
		return Event{}, fmt.Errorf("seat %d is out of the game already", f.Loser)
	}
	event := Event{Seat: f.Loser, Forfeit: f, Before: p, After: p}
	if p.next(p.next(f.Loser)) != f.Loser {
		event.After.out[f.Loser] = true
		if p.current == f.Loser {
			event.After.passDice()
		}
	}
	return event, nil
}

// IsDropout reports whether the event is a forfeit after which the others play on.
func (e Event) IsDropout() bool { return e.Forfeit.Happened() && e.After.IsOut(e.Seat) }

// ending is the event's forfeit, if that ended the game.
func (e Event) ending() Forfeit {
	if e.IsDropout() {
		return Forfeit{}
	}
	return e.Forfeit
}

func winner(end Position, forfeit Forfeit) (Seat, bool) {
	if forfeit.Happened() {
		return end.next(forfeit.Loser), true
	}
	return end.Winner()
}

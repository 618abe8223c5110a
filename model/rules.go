// Package model holds the rules of Pig, its dice and the observable game.
// It knows nothing of windows, time or the network.
package model

import "fmt"

// The goals that a game may have.
const (
	MinGoal     = 2
	DefaultGoal = 100
	MaxGoal     = 1000
)

// How many may play.
const (
	MinSeats = 2
	MaxSeats = 6
)

// Rules are what the players agree on before the first roll. With only a goal
// they are the plain game: two players, one die, no house rule, and both from 0.
type Rules struct {
	// Goal is the banked score that wins.
	Goal    int
	Variant Variant
	// ExtraSeats counts the seats beyond two, so that equal rules are equal values.
	ExtraSeats int
	// HeadStarts are the points that each seat begins with.
	HeadStarts [MaxSeats]int
}

// Seats is how many play.
func (r Rules) Seats() int { return MinSeats + r.ExtraSeats }

// WithSeats is these rules for so many players.
func (r Rules) WithSeats(seats int) Rules {
	r.ExtraSeats = seats - MinSeats
	return r
}

// OfTwo is the goal and the variant alone: a game of two, both from 0.
func (r Rules) OfTwo() Rules { return Rules{Goal: r.Goal, Variant: r.Variant} }

// IsPlain reports whether the goal is all that there is to say of these rules.
func (r Rules) IsPlain() bool { return r == Rules{Goal: r.Goal} }

// Check reports why these rules cannot be played, if they cannot.
func (r Rules) Check() error {
	switch {
	case r.Goal > r.Variant.MaxGoal() && r.Variant.MaxGoal() < MaxGoal:
		return problem("setup.goal_for_dice", values{"most": r.Variant.MaxGoal(), "goal": r.Goal},
			"with %v the goal must be from %d to %d, not %d: longer games hardly end", r.Variant.Kind().Name, MinGoal, r.Variant.MaxGoal(), r.Goal)
	case r.Goal < MinGoal || r.Goal > MaxGoal:
		return problem("setup.goal", values{"least": MinGoal, "most": r.Variant.MaxGoal(), "goal": r.Goal},
			"the goal must be from %d to %d, not %d", MinGoal, r.Variant.MaxGoal(), r.Goal)
	case r.Seats() < MinSeats || r.Seats() > MaxSeats:
		return problem("setup.seats", values{"least": MinSeats, "most": MaxSeats, "seats": r.Seats()},
			"a game has %d to %d seats, not %d", MinSeats, MaxSeats, r.Seats())
	}
	for seat, points := range r.HeadStarts {
		switch {
		case points != 0 && seat >= r.Seats():
			return problem("setup.head_start_without_seat", values{"seats": r.Seats()},
				"there are more head starts than the %d seats", r.Seats())
		case points < 0 || points >= r.Goal:
			return problem("setup.head_start", values{"most": r.Goal - 1, "points": points},
				"a head start must be from 0 to %d, below the goal, not %d", r.Goal-1, points)
		}
	}
	return nil
}

// Seat is a player's place at the table, from 0 in the order of play.
type Seat int

// Other is the opponent's seat in a game of two.
func (s Seat) Other() Seat { return 1 - s }

// After is the seat that follows seat round the table.
func (r Rules) After(seat Seat) Seat { return (seat + 1) % Seat(r.Seats()) }

func (r Rules) checkSeat(seat Seat) error {
	switch {
	case seat >= 0 && int(seat) < r.Seats():
		return nil
	case r.Seats() == MinSeats:
		return fmt.Errorf("a seat is 0 or 1, not %d", seat)
	default:
		return fmt.Errorf("a seat is from 0 to %d, not %d", r.Seats()-1, seat)
	}
}

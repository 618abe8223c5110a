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

// Rules are what the players agree on before the first roll.
type Rules struct {
	// Goal is the banked score that wins.
	Goal int
}

// Check reports why these rules cannot be played, if they cannot.
func (r Rules) Check() error {
	if r.Goal < MinGoal || r.Goal > MaxGoal {
		return fmt.Errorf("the goal must be from %d to %d, not %d", MinGoal, MaxGoal, r.Goal)
	}
	return nil
}

// Seat is a player's place at the table: 0 or 1.
type Seat int

// Other is the opponent's seat.
func (s Seat) Other() Seat { return 1 - s }

func (s Seat) check() error {
	if s != 0 && s != 1 {
		return fmt.Errorf("a seat is 0 or 1, not %d", s)
	}
	return nil
}

// Package solver computes exact chances in Pig: under perfect play, and
// between any two ways of playing. docs/mathematics.md explains the methods.
package solver

import (
	"math"

	"pig/internal/words"
	"pig/model"
)

// Table is perfect play for one goal and variant. It is safe to use from any goroutine.
type Table struct {
	goal int
	grid *grid
}

// ForRules is the table for a game. It solves the game the first time, which can take some seconds.
func ForRules(rules model.Rules) (*Table, error) {
	if err := Check(rules); err != nil {
		return nil, err
	}
	grid, err := gridFor(rules)
	if err != nil {
		return nil, err
	}
	return &Table{rules.Goal, grid}, nil
}

// ErrTooManySeats is the refusal to give chances for three or more players.
var ErrTooManySeats error = words.New("odds.too_many_seats")

// Check reports why there are no exact chances under these rules, if there are none.
func Check(rules model.Rules) error {
	if err := rules.Check(); err != nil {
		return err
	}
	// Naming what is served means that a rule added to the model is refused until it is added here.
	if rules != (model.Rules{Goal: rules.Goal, Variant: rules.Variant, HeadStarts: rules.HeadStarts}) {
		return ErrTooManySeats
	}
	return nil
}

// Serves reports whether the table is the one for these rules.
func (t *Table) Serves(rules model.Rules) bool {
	return rules.Goal == t.goal && Check(rules) == nil && rules.Variant == t.grid.dice.variant
}

// Chance is how likely seat is to win from p, which may be a won position.
// It is NaN for a game that the table does not serve.
func (t *Table) Chance(p model.Position, seat model.Seat) float64 {
	if !t.Serves(p.Rules()) {
		return math.NaN()
	}
	favoured, won := p.Winner()
	chance := 1.0
	if !won {
		favoured, chance = p.Current(), t.Odds(p.Situation()).Best()
	}
	if seat == favoured {
		return chance
	}
	return 1 - chance
}

// Makes is the chance of adding so many points or more before a throw loses the turn, if the first throws are safe.
func (t *Table) Makes(points, safe int) float64 { return t.grid.dice.makes(points, safe) }

// Package solver computes exact chances in Pig: under perfect play, and
// between any two ways of playing. docs/mathematics.md explains the methods.
package solver

import (
	"math"

	"pig/internal/words"
	"pig/model"
)

// Table is perfect play for one goal and kind of dice. It is safe to use from any goroutine.
type Table struct {
	goal int
	grid *grid
}

// ForRules is the table for a game. It solves the game the first time, which can take a second.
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
	if rules != (model.Rules{Goal: rules.Goal, Dice: rules.Dice, HeadStarts: rules.HeadStarts}) {
		return ErrTooManySeats
	}
	return nil
}

// Serves reports whether the table is the one for these rules.
func (t *Table) Serves(rules model.Rules) bool {
	return rules.Goal == t.goal && Check(rules) == nil && throwsOf[rules.Dice] == t.grid.dice
}

// Odds are the mover's chances of winning after each move, with perfect play from then on.
type Odds struct {
	Roll, Hold float64
	// With a huge lead both chances round to 1, yet one move is still the better.
	holdBreaksTie bool
}

// HoldIsBest reports whether holding is better than rolling.
func (o Odds) HoldIsBest() bool { return o.Hold > o.Roll || o.holdBreaksTie }

// Best is the chance after the better move.
func (o Odds) Best() float64 { return max(o.Roll, o.Hold) }

// Cost is the win chance that holding, or else rolling, gives away.
func (o Odds) Cost(hold bool) float64 {
	if hold {
		return o.Best() - o.Hold
	}
	return o.Best() - o.Roll
}

// Odds are the chances in any situation of an unfinished game that the table serves.
func (t *Table) Odds(s model.Situation) Odds {
	turn := t.grid.turn(t.goal-s.Me, t.goal-s.Opp)
	if left := turn.need - s.Turn; left > 0 {
		var gains track
		turn.sweep(left, &gains)
		return turn.odds(turn.gainByRolling(left, &gains), turn.gainByHolding(left))
	}
	won := turn.gainByHolding(0)
	odds := turn.odds(won*turn.dice.goesOn+turn.wipeRisk(), won)
	odds.Hold = 1
	return odds
}

// Turn is the odds at each turn total from 0 that is short of the goal, from
// one sweep where Odds would take one each.
func (t *Table) Turn(me, opp int) []Odds {
	turn := t.grid.turn(t.goal-me, t.goal-opp)
	var gains track
	turn.sweep(turn.need, &gains)
	all := make([]Odds, turn.need)
	for total := range all {
		left := turn.need - total
		all[total] = turn.odds(turn.gainByRolling(left, &gains), turn.gainByHolding(left))
	}
	return all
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

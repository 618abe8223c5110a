// Package solver computes exact chances in Pig: under perfect play, and
// between any two ways of playing. docs/mathematics.md explains the methods.
package solver

import (
	"sync"
	"sync/atomic"

	"pig/model"
)

// Table is perfect play for one goal. It is safe to use from any goroutine.
type Table struct {
	goal int
	grid *grid
}

// A grid serves every goal up to its own, so the largest so far is the whole cache.
var (
	largest atomic.Pointer[grid]
	solving sync.Mutex
)

// For is the table for a goal. It solves the game unless that goal or a higher
// one has been solved before; callers who come meanwhile share the solve.
func For(goal int) (*Table, error) {
	if err := (model.Rules{Goal: goal}).Check(); err != nil {
		return nil, err
	}
	if g := largest.Load(); g.serves(goal) {
		return &Table{goal, g}, nil
	}
	solving.Lock()
	defer solving.Unlock()
	if g := largest.Load(); g == nil {
		largest.Store(solve(goal))
	} else if !g.serves(goal) {
		// Doubling keeps a long run of rising goals to a few solves.
		largest.Store(solve(max(goal, min(2*g.size, model.MaxGoal))))
	}
	return &Table{goal, largest.Load()}, nil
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

// Odds are the chances in any situation of an unfinished game to the table's goal.
func (t *Table) Odds(s model.Situation) Odds {
	turn := t.grid.turn(t.goal-s.Me, t.goal-s.Opp)
	if left := turn.need - s.Turn; left > 0 {
		var gains track
		turn.sweep(left, &gains)
		return turn.odds(gains.afterRoll(left), turn.gainByHolding(left))
	}
	won := turn.gainByHolding(0)
	odds := turn.odds(won*(model.Sides-1)/model.Sides, won)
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
		all[total] = turn.odds(gains.afterRoll(left), turn.gainByHolding(left))
	}
	return all
}

// Chance is how likely seat is to win from p, which may be a won position.
func (t *Table) Chance(p model.Position, seat model.Seat) float64 {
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

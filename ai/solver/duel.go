package solver

import (
	"context"
	"errors"
	"fmt"

	"pig/model"
)

// Policy says whether to hold, or why it cannot tell. It is not asked where
// holding wins. A hold with nothing at stake passes the turn.
type Policy func(model.Situation) (hold bool, err error)

// ErrEndless is the refusal of two policies that can both pass for ever.
var ErrEndless = errors.New("the game could never finish")

// Chances are how likely one side is to win a game.
type Chances struct {
	First, Second float64 // when it moves first, and second
}

// Mean is the chance when a coin decides who starts.
func (c Chances) Mean() float64 { return (c.First + c.Second) / 2 }

// Opponent is the other side's chances.
func (c Chances) Opponent() Chances { return Chances{First: 1 - c.Second, Second: 1 - c.First} }

// Match is the setting of a duel.
type Match struct {
	Rules model.Rules
	// Progress, if set, is told now and then what share of the work is done.
	Progress func(share float64)
}

func (m Match) advance(ctx context.Context, scoresDone int) error {
	if m.Progress != nil {
		m.Progress(float64(scoresDone) / float64(m.Rules.Goal))
	}
	return ctx.Err()
}

// arrivals is how likely a game is to come to a pair of scores.
type arrivals struct {
	// toMove is by the side that has the die then.
	toMove [2]Chances
	// possible is kept apart because a very small chance rounds to 0.
	possible bool
}

func (c *Chances) add(more Chances, weight float64) {
	c.First += more.First * weight
	c.Second += more.Second * weight
}

// Duel is a's exact chances against b. It follows the chance of each pair of
// scores forward from 0-0, so positions that cannot arise do not matter.
func (m Match) Duel(ctx context.Context, a, b Policy) (Chances, error) {
	if err := m.Rules.Check(); err != nil {
		return Chances{}, err
	}
	d := duel{goal: m.Rules.Goal, policies: [2]Policy{a, b}}
	d.pairs = make([]arrivals, d.goal*d.goal)
	d.pairs[0] = arrivals{toMove: [2]Chances{{First: 1}, {Second: 1}}, possible: true}
	for scoreA := range d.goal {
		for scoreB := range d.goal {
			if err := d.passOn([2]int{scoreA, scoreB}); err != nil {
				return Chances{}, err
			}
		}
		if err := m.advance(ctx, scoreA+1); err != nil {
			return Chances{}, err
		}
	}
	return Chances{First: min(1, d.won.First), Second: min(1, d.won.Second)}, nil
}

type duel struct {
	goal     int
	policies [2]Policy
	pairs    []arrivals
	turns    [2]outcomes
	won      Chances // by side 0
}

// passOn shares out the games that reach these scores among the scores that come next.
func (d *duel) passOn(scores [2]int) error {
	at := scores[0]*d.goal + scores[1]
	here := d.pairs[at]
	if !here.possible {
		return nil
	}
	for side := range d.turns {
		start := model.Situation{Me: scores[side], Opp: scores[1-side], Goal: d.goal}
		if err := d.turns[side].play(d.policies[side], start); err != nil {
			return err
		}
	}
	p, q := d.turns[0].banks, d.turns[1].banks
	if p == 0 && q == 0 {
		return fmt.Errorf("%w: at scores of %d and %d both sides hold without rolling", ErrEndless, scores[0], scores[1])
	}
	// The die goes back and forth until someone banks: a geometric series.
	rounds := 1 / (p + q - p*q)
	for side, perPoint := range [2]int{d.goal, 1} {
		var turns Chances
		turns.add(here.toMove[side], rounds)
		turns.add(here.toMove[1-side], rounds*(1-d.turns[1-side].banks))
		for _, hold := range d.turns[side].holds {
			next := &d.pairs[at+hold.points*perPoint]
			next.toMove[1-side].add(turns, hold.chance)
			next.possible = true
		}
		if side == 0 {
			d.won.add(turns, d.turns[0].wins)
		}
	}
	return nil
}

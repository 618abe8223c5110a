package solver

import (
	"context"
	"errors"
	"fmt"

	"pig/model"
)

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

func (c *Chances) add(more Chances, weight float64) {
	c.First += more.First * weight
	c.Second += more.Second * weight
}

// Match is the setting of a duel. The side whose chances are asked for has the head start of seat 0.
type Match struct {
	Rules model.Rules
	// Progress, if set, is told now and then what share of the work is done.
	Progress func(share float64)
}

// advance notes that a pass has got through so many scores. Later passes are quick, and not shown.
func (m Match) advance(ctx context.Context, pass, scoresDone int) error {
	if m.Progress != nil && pass == 1 {
		m.Progress(float64(scoresDone) / float64(m.Rules.Goal))
	}
	return ctx.Err()
}

// Duel is Play for two policies that meet only once.
func (m Match) Duel(ctx context.Context, a, b Policy) (Chances, error) {
	return m.Play(ctx, &Player{Policy: a}, &Player{Policy: b})
}

// Play is a's exact chances against b. One of them may be nil, for the best reply to the other.
func (m Match) Play(ctx context.Context, a, b *Player) (Chances, error) {
	switch err, starts := Check(m.Rules), &m.Rules.HeadStarts; {
	case err != nil:
		return Chances{}, err
	case a == nil && b == nil:
		return Chances{}, errors.New("the best reply needs a policy to reply to")
	case a == nil:
		return m.reply(ctx, b)
	case b == nil:
		starts[0], starts[1] = starts[1], starts[0]
		chances, err := m.reply(ctx, a)
		return chances.Opponent(), err
	default:
		return m.duel(ctx, a, b)
	}
}

// duel follows the chance of each pair of scores forward from the start, so positions that cannot arise do not matter.
func (m Match) duel(ctx context.Context, a, b *Player) (Chances, error) {
	a.sitDown(m.Rules)
	b.sitDown(m.Rules)
	goal := m.Rules.Goal
	d := duel{Match: m, goal: goal, players: [2]*Player{a, b}, pairs: make([]arrivals, goal*goal)}
	d.wiped = [2][]Chances{make([]Chances, goal), make([]Chances, goal)}
	// Games that fall back to a score of 0 go round again. With other dice the first pass settles it.
	err := settle(make([]float64, 4*goal), func(wiped []float64) error { return d.pass(ctx, wiped) })
	if err != nil {
		return Chances{}, err
	}
	return Chances{First: min(1, max(0, d.won.First)), Second: min(1, max(0, d.won.Second))}, nil
}

type duel struct {
	Match
	goal    int
	players [2]*Player
	passes  int
	pairs   []arrivals
	wiped   [2][]Chances // by the side that fell to 0, and the other's score
	won     Chances      // by side 0
}

// arrivals is how often a game comes to a pair of scores.
type arrivals struct {
	// toMove is by the side that has the dice then.
	toMove [2]Chances
	// possible is kept apart because a very small chance rounds to 0.
	possible bool
}

// afterWipe is the pair that a game comes to when side falls to 0.
func (d *duel) afterWipe(side, otherScore int) *arrivals {
	return &d.pairs[otherScore*[2]int{1, d.goal}[side]]
}

// pass follows the games from the start and those in wiped, which it replaces by those that fall to 0 this time.
func (d *duel) pass(ctx context.Context, wiped []float64) error {
	d.passes++
	d.won = Chances{}
	start := d.Rules.HeadStarts
	d.pairs[start[0]*d.goal+start[1]] = arrivals{toMove: [2]Chances{{First: 1}, {Second: 1}}, possible: true}
	for i := 0; i < len(wiped); i += 2 {
		side, score := i/2/d.goal, i/2%d.goal
		d.afterWipe(side, score).toMove[1-side].add(Chances{wiped[i], wiped[i+1]}, 1)
	}
	for scoreA := range d.goal {
		for scoreB := range d.goal {
			if d.pairs[scoreA*d.goal+scoreB].possible {
				if err := d.passOn(scoreA, scoreB); err != nil {
					return err
				}
			}
		}
		if err := d.advance(ctx, d.passes, scoreA+1); err != nil {
			return err
		}
	}
	for i := 0; i < len(wiped); i += 2 {
		fallen := &d.wiped[i/2/d.goal][i/2%d.goal]
		wiped[i], wiped[i+1], *fallen = fallen.First, fallen.Second, Chances{}
	}
	return nil
}

// passOn shares out the games that reach these scores among the scores that come next.
func (d *duel) passOn(scoreA, scoreB int) error {
	a, err := d.players[0].turn(scoreA, scoreB)
	if err != nil {
		return err
	}
	b, err := d.players[1].turn(scoreB, scoreA)
	if err != nil {
		return err
	}
	if a.banks == 0 && b.banks == 0 {
		return fmt.Errorf("%w: at scores of %d and %d both sides hold without rolling", ErrEndless, scoreA, scoreB)
	}
	// The dice go back and forth until a score changes: a geometric series.
	rounds := 1 / (a.banks + b.banks - a.banks*b.banks)
	onward := d.pairs[scoreA*d.goal+scoreB:]
	var turnsA, turnsB Chances
	turnsA.add(onward[0].toMove[0], rounds)
	turnsA.add(onward[0].toMove[1], rounds*(1-b.banks))
	turnsB.add(onward[0].toMove[1], rounds)
	turnsB.add(onward[0].toMove[0], rounds*(1-a.banks))
	onward[0].toMove = [2]Chances{} // for the next pass

	for _, hold := range a.holds {
		next := &onward[hold.points*d.goal]
		next.toMove[1].add(turnsA, hold.chance)
		next.possible = true
	}
	for _, hold := range b.holds {
		next := &onward[hold.points]
		next.toMove[0].add(turnsB, hold.chance)
		next.possible = true
	}
	d.won.add(turnsA, a.wins)
	d.wipe(0, scoreB, turnsA, a.wipes)
	d.wipe(1, scoreA, turnsB, b.wipes)
	return nil
}

func (d *duel) wipe(side, otherScore int, turns Chances, chance float64) {
	if chance > 0 {
		d.wiped[side][otherScore].add(turns, chance)
		d.afterWipe(side, otherScore).possible = true
	}
}

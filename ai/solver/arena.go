package solver

import (
	"context"
	"errors"

	"pig/model"
)

// Chances are how likely one side is to win a game.
type Chances struct {
	First, Second float64 // when it moves first, and second
}

// Mean is the chance when a coin decides who starts.
func (c Chances) Mean() float64 { return (c.First + c.Second) / 2 }

// Opponent is the other side's chances.
func (c Chances) Opponent() Chances { return Chances{First: 1 - c.Second, Second: 1 - c.First} }

// Arena is the setting of a duel. The side whose chances are asked for has seat 0.
type Arena struct {
	Rules model.Rules
	// Progress, if set, is told every few milliseconds roughly what share of the work is done. It may wait.
	Progress func(share float64)
}

// PolicyError is a policy's failure in a position that can arise.
type PolicyError struct {
	Player *Player
	Cause  error
}

func (e *PolicyError) Error() string { return e.Cause.Error() }
func (e *PolicyError) Unwrap() error { return e.Cause }

// Duel is Play for two policies that meet only once.
func (arena Arena) Duel(ctx context.Context, a, b Policy) (Chances, error) {
	first, err := arena.Prepare(ctx, a, 0)
	if err != nil {
		return Chances{}, err
	}
	second, err := arena.Prepare(ctx, b, 1)
	if err != nil {
		return Chances{}, err
	}
	return arena.Play(ctx, first, second)
}

// Play is a's exact chances against b, both prepared for this match. One of them may be nil, for
// the best reply to the other: whoever knows that policy and makes the most of it.
func (arena Arena) Play(ctx context.Context, a, b *Player) (Chances, error) {
	switch {
	case a == nil && b == nil:
		return Chances{}, errors.New("the best reply needs a policy to reply to")
	case a == nil:
		return arena.reply(ctx, arena.Rules.HeadStarts[0], b)
	case b == nil:
		chances, err := arena.reply(ctx, arena.Rules.HeadStarts[1], a)
		return chances.Opponent(), err
	default:
		return arena.duel(ctx, a, b)
	}
}

// meter lets a long piece of work report its progress, and be stopped.
type meter struct {
	ctx      context.Context
	progress func(share float64)
	steps    int // since the last report
}

func (arena Arena) meter(ctx context.Context) meter { return meter{ctx: ctx, progress: arena.Progress} }

// add counts steps, each about as long as a question to a policy. Its error is the context's.
func (m *meter) add(steps int, share float64) error {
	const stepsToReport = 10_000
	m.steps += steps
	if m.steps < stepsToReport {
		return nil
	}
	m.steps = 0
	if m.progress != nil {
		m.progress(share)
	}
	return m.ctx.Err()
}

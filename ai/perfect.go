package ai

import (
	"context"

	"pig/ai/solver"
	"pig/internal/memo"
	"pig/model"
)

type pairing struct {
	opponent string
	rules    model.Rules
}

// PerfectChances are those of perfect play in seat 0 against a strategy as the computer plays it.
// The first call for an opponent and a high goal can take seconds; later ones are free.
func PerfectChances(opponent string, rules model.Rules) (solver.Chances, error) {
	known := perfectChances(pairing{opponent, rules})
	return known.Chances, known.err
}

type chancesOrError struct {
	solver.Chances
	err error
}

var perfectChances = memo.Of(func(p pairing) chancesOrError {
	strategy, err := ParsePolicy(p.opponent)
	if err != nil {
		return chancesOrError{err: err}
	}
	hold := playable(strategy)
	strategy.Holds = func(s model.Situation) (bool, error) { return hold(s), nil }
	chances, err := solver.Arena{Rules: p.rules}.Duel(context.Background(), optimal(), strategy)
	return chancesOrError{chances, err}
})

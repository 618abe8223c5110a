package ai

import (
	"context"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"pig/ai/solver"
	"pig/model"
)

type pairing struct {
	opponent string
	rules    model.Rules
}

// pairings holds far more than the levels and goals of one sitting.
var pairings, _ = lru.New[pairing, func() (solver.Chances, error)](1024) // it fails only for a size below 1

// PerfectChances are those of perfect play in seat 0 against a strategy as the computer plays it.
// The first call for an opponent and a high goal can take seconds; later ones are free.
func PerfectChances(opponent string, rules model.Rules) (solver.Chances, error) {
	key := pairing{opponent, rules}
	compute := sync.OnceValues(key.perfectChance)
	if earlier, known, _ := pairings.PeekOrAdd(key, compute); known {
		return earlier()
	}
	return compute()
}

func (p pairing) perfectChance() (solver.Chances, error) {
	strategy, err := ParsePolicy(p.opponent)
	if err != nil {
		return solver.Chances{}, err
	}
	hold := playable(strategy)
	strategy.Holds = func(s model.Situation) (bool, error) { return hold(s), nil }
	return solver.Arena{Rules: p.rules}.Duel(context.Background(), optimal(), strategy)
}

package ai

import (
	"context"
	"sync"

	"pig/ai/solver"
	"pig/model"
)

type pairing struct {
	opponent string
	rules    model.Rules
}

// maxPairings bounds the cache, far above the levels and goals of one sitting.
const maxPairings = 1024

var pairings = struct {
	sync.Mutex
	chances map[pairing]func() (solver.Chances, error)
}{chances: map[pairing]func() (solver.Chances, error){}}

// PerfectChances are those of perfect play in seat 0 against a strategy as the computer plays it.
// The first call for an opponent and a high goal can take seconds; later ones are free.
func PerfectChances(opponent string, rules model.Rules) (solver.Chances, error) {
	key := pairing{opponent, rules}
	pairings.Lock()
	compute, known := pairings.chances[key]
	if !known {
		if len(pairings.chances) >= maxPairings {
			clear(pairings.chances)
		}
		compute = sync.OnceValues(key.perfectChance)
		pairings.chances[key] = compute
	}
	pairings.Unlock()
	return compute()
}

func (p pairing) perfectChance() (solver.Chances, error) {
	strategy, err := ParsePolicy(p.opponent)
	if err != nil {
		return solver.Chances{}, err
	}
	hold := playable(strategy)
	strategy.Holds = func(s model.Situation) (bool, error) { return hold(s), nil }
	return solver.Match{Rules: p.rules}.Duel(context.Background(), optimal(), strategy)
}

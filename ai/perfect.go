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

// PerfectChance is PerfectChances for the plain game to a goal.
func PerfectChance(opponent string, goal int) (first, second float64, err error) {
	chances, err := PerfectChances(opponent, model.Rules{Goal: goal})
	return chances.First, chances.Second, err
}

// PerfectChances are those of perfect play in seat 0 against a strategy as the
// computer plays it: rolling at least once a turn. The first call for an
// opponent and a high goal can take seconds; later ones are free.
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
	player, err := parsePlayer(p.opponent)
	if err != nil {
		return solver.Chances{}, err
	}
	strategy := playable(player.Policy)
	player.Policy = func(s model.Situation) (bool, error) { return s.Turn > 0 && strategy(s), nil }
	return solver.Match{Rules: p.rules}.Play(context.Background(), &solver.Player{Policy: optimal()}, player)
}

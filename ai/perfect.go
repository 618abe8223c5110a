package ai

import (
	"context"
	"sync"

	"pig/ai/solver"
	"pig/model"
)

type pairing struct {
	opponent string
	goal     int
}

// maxPairings bounds the cache, far above the levels and goals of one sitting.
const maxPairings = 1024

var pairings = struct {
	sync.Mutex
	chances map[pairing]func() (solver.Chances, error)
}{chances: map[pairing]func() (solver.Chances, error){}}

// PerfectChance is perfect play's exact chance, going first and second, against
// a strategy as the computer plays it: rolling at least once a turn. The first
// call for an opponent and a high goal can take seconds; later ones are free.
func PerfectChance(opponent string, goal int) (first, second float64, err error) {
	key := pairing{opponent, goal}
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
	chances, err := compute()
	return chances.First, chances.Second, err
}

func (p pairing) perfectChance() (solver.Chances, error) {
	strategy, err := Parse(p.opponent)
	if err != nil {
		return solver.Chances{}, err
	}
	computer := func(s model.Situation) (bool, error) { return s.Turn > 0 && strategy(s), nil }
	return solver.Match{Rules: model.Rules{Goal: p.goal}}.Duel(context.Background(), optimal(), computer)
}

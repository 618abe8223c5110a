package solver

import (
	"sync"
	"sync/atomic"

	lru "github.com/hashicorp/golang-lru/v2"

	"pig/model"
)

const (
	// mostGrids and mostChances bound the cache: 32 MB of chances, and about as much again for their decisions.
	mostGrids, mostChances = 256, 4 << 20
	// quickGoal is the highest that is always solved in a few seconds or less.
	quickGoal = 200
)

// gridCache keeps the largest grid so far of those that serve each other's goals.
type gridCache struct {
	largest atomic.Pointer[grid]
	solving sync.Mutex
}

// gridCaches has one for each variant, or for each goal where scores fall.
var gridCaches, _ = lru.New[model.Rules, *gridCache](mostGrids) // it fails only for a size below 1

// solvingLarge has long solves take turns, which leaves a core for moves and bounds their memory.
var solvingLarge sync.Mutex

// gridFor solves the game unless a grid serves it already. Callers who come meanwhile share the solve.
func gridFor(rules model.Rules) (*grid, error) {
	key := model.Rules{Variant: rules.Variant}
	if rules.Variant.ScoresFall() {
		key.Goal = rules.Goal
	}
	cache, known := gridCaches.Get(key)
	if !known {
		cache = new(gridCache)
		if earlier, known, _ := gridCaches.PeekOrAdd(key, cache); known {
			cache = earlier
		}
	}
	if g := cache.largest.Load(); g.serves(rules.Goal) {
		return g, nil
	}
	cache.solving.Lock()
	defer cache.solving.Unlock()
	g, size := cache.largest.Load(), rules.Goal
	if g.serves(rules.Goal) {
		return g, nil
	} else if g != nil {
		size = max(size, min(2*g.size, model.MaxGoal)) // doubling keeps a long run of rising goals to a few solves
	}
	if rules.Goal > quickGoal {
		solvingLarge.Lock()
		defer solvingLarge.Unlock()
	}
	g, err := solve(newThrows(rules.Variant), size)
	if err == nil {
		cache.largest.Store(g)
		trimCache()
	}
	return g, err
}

// trimCache drops the grids that were used longest ago, until the rest fit. A table that is in use keeps its own.
func trimCache() {
	keys, kept := gridCaches.Keys(), 0
	for i := len(keys) - 1; i >= 0; i-- {
		cache, found := gridCaches.Peek(keys[i])
		if !found {
			continue
		}
		if g := cache.largest.Load(); g != nil {
			kept += len(g.chances)
			if kept > mostChances {
				gridCaches.Remove(keys[i])
			}
		}
	}
}

package solver

import (
	"sync"
	"sync/atomic"

	"pig/model"
)

// gridCache keeps the largest grid so far of those that serve each other's goals.
type gridCache struct {
	largest atomic.Pointer[grid]
	solving sync.Mutex
}

// gridCaches has one for each kind of dice, or for each goal where scores fall: 22 MB for all of two-dice.
var gridCaches sync.Map

// gridFor solves the game unless a grid serves it already. Callers who come meanwhile share the solve.
func gridFor(rules model.Rules) (*grid, error) {
	dice, key := throwsOf[rules.Dice], model.Rules{Dice: rules.Dice}
	if dice.scoresFall() {
		key.Goal = rules.Goal
	}
	found, known := gridCaches.Load(key)
	if !known {
		found, _ = gridCaches.LoadOrStore(key, new(gridCache))
	}
	cache, _ := found.(*gridCache)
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
	g, err := solve(dice, size)
	if err == nil {
		cache.largest.Store(g)
	}
	return g, err
}

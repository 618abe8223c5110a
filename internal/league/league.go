// Package league ranks many players: strategies by their exact chances against
// each other, and people by the accuracy of their recorded games.
package league

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"sync"
	"sync/atomic"
	"time"

	"pig/ai/solver"
	"pig/internal/words"
)

// League plays round robins, in which one bad entry costs only itself. It remembers the duels of its latest table.
// One goroutine may use it at a time.
type League struct {
	// Limit, if set, is the longest that working out a table may be expected to take.
	Limit time.Duration
	// Helpers is how many goroutines work beside the caller's.
	Helpers int

	duels map[pairing]result
}

type pairing [2]*Entrant

type result struct {
	chances solver.Chances
	failure *solver.PolicyError
}

// Rank plays each of field against every other. They have the same rules, and one may stand there more than once.
// It fails if ctx ends, or at once if it would take too long. progress is as a solver.Arena's, and the helpers call it too.
func (l *League) Rank(ctx context.Context, field []*Entrant, progress func(share float64)) (Table, error) {
	unprepared, unplayed := l.plan(field)
	preparing, playing := effortOfPreparing(unprepared), effortOfPlaying(unplayed)
	if takes := preparing + playing; l.Limit > 0 && takes > l.Limit {
		return Table{}, words.New("league.too_slow", words.With{"count": int(takes.Minutes() + 1)})
	}
	split := float64(preparing) / float64(max(1, preparing+playing))
	err := l.each(ctx, len(unprepared), func(share float64) { progress(share * split) }, func(i int, progress func(float64)) error {
		return unprepared[i].prepare(ctx, progress)
	})
	if err != nil {
		return Table{}, err
	}
	results := make([]result, len(unplayed))
	err = l.each(ctx, len(unplayed), func(share float64) { progress(split + share*(1-split)) }, func(i int, progress func(float64)) (err error) {
		results[i], err = unplayed[i].play(ctx, progress)
		return err
	})
	if err != nil {
		return Table{}, err
	}
	for i, pair := range unplayed {
		l.duels[pair] = results[i]
	}
	return l.table(field), nil
}

// plan lists the work that field makes, and forgets the duels of those who have left.
func (l *League) plan(field []*Entrant) (unprepared []*Entrant, unplayed []pairing) {
	present := map[*Entrant]bool{}
	for _, e := range field {
		if !present[e] && e.unprepared() {
			unprepared = append(unprepared, e)
		}
		present[e] = true
	}
	if l.duels == nil {
		l.duels = map[pairing]result{}
	}
	maps.DeleteFunc(l.duels, func(pair pairing, _ result) bool { return !present[pair[0]] || !present[pair[1]] })
	planned := map[pairing]bool{}
	for a, b := range pairsOf(field) {
		pair := pairing{field[a], field[b]}
		if _, played := l.duels[pair]; !played && !planned[pair] {
			planned[pair], unplayed = true, append(unplayed, pair)
		}
	}
	return unprepared, unplayed
}

// play takes a rule's failure for a result, as it costs only that rule.
func (p pairing) play(ctx context.Context, progress func(float64)) (result, error) {
	chances, err := solver.Arena{Rules: p[0].rules, Progress: progress}.Play(ctx, p[0].player, p[1].player)
	if failure, ok := errors.AsType[*solver.PolicyError](err); ok {
		return result{failure: failure}, nil
	}
	return result{chances: chances}, err
}

// each shares count tasks out among the caller and the helpers.
func (l *League) each(ctx context.Context, count int, progress func(float64), do func(i int, progress func(float64)) error) error {
	var taken atomic.Int64
	work := func() error {
		for i := int(taken.Add(1) - 1); i < count; i = int(taken.Add(1) - 1) {
			report := func(share float64) { progress((float64(i) + share) / float64(count)) }
			if err := errors.Join(do(i, report), ctx.Err()); err != nil {
				return fmt.Errorf("ranking: %w", err)
			}
			report(1)
		}
		return nil
	}
	var helpers sync.WaitGroup
	failures := make([]error, l.Helpers)
	for i := range failures {
		helpers.Go(func() { failures[i] = work() })
	}
	err := work()
	helpers.Wait()
	return errors.Join(append(failures, err)...)
}

// pairsOf yields the places of each two that can play, the earlier first.
func pairsOf(field []*Entrant) func(yield func(a, b int) bool) {
	return func(yield func(a, b int) bool) {
		for a, first := range field {
			for b := a + 1; b < len(field) && first.fault == nil; b++ {
				if field[b].fault == nil && !yield(a, b) {
					return
				}
			}
		}
	}
}

// Package league ranks many strategies by their exact chances against each
// other. One bad entry costs only itself, and nothing is worked out twice.
package league

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"time"

	"pig/ai"
	"pig/ai/solver"
	"pig/internal/words"
	"pig/model"
)

// Options are how a league is played.
type Options struct {
	Rules model.Rules
	// AsDuels asks a rule before a turn's first roll too, so that it may pass, and lets best-reply in.
	AsDuels bool
	// Patience is the longest that working out a table may be expected to take.
	Patience time.Duration
}

// League remembers the rules and duels of its latest table. One goroutine may use it at a time.
type League struct {
	options  Options
	entrants map[string]*entrant // by the rule's text
	duels    map[[2]*entrant]result
	levels   []*entrant
}

type entrant struct {
	player *solver.Player // nil for best-reply
	effort effort
	fault  error // why it cannot play at all
}

type result struct {
	chances solver.Chances
	err     error
}

// ruleError is a rule's failure in some position, with whose rule it is.
type ruleError struct {
	error
	entrant *entrant
}

func (e ruleError) Unwrap() error { return e.error }

// New is an empty league, or why there can be none under these rules.
func New(options Options) (*League, error) {
	if err := solver.Check(options.Rules); err != nil {
		return nil, err
	}
	return &League{options: options, entrants: map[string]*entrant{}, duels: map[[2]*entrant]result{}}, nil
}

func (l *League) admit(rule string) *entrant {
	if known := l.entrants[rule]; known != nil {
		return known
	}
	e := new(entrant)
	if _, e.fault = ai.Parse(rule); e.fault != nil && !l.options.AsDuels {
		return e
	}
	duelists, err := ai.ParseDuelists(rule)
	if err != nil {
		return e
	}
	if e.player, e.fault = duelists[0].Player(), nil; e.player != nil {
		policy, mayPass := e.player.Policy, l.options.AsDuels
		e.player.Policy = func(s model.Situation) (bool, error) {
			if s.Turn == 0 && !mayPass {
				return false, nil
			}
			hold, err := policy(s)
			if err != nil {
				return false, ruleError{err, e}
			}
			return hold, nil
		}
	}
	if e.effort = effortOf(rule, e.player, l.options.Rules); e.effort.alone() > l.options.Patience {
		e.fault = words.New("league.rule_too_slow")
	}
	return e
}

// Trial is how a rule does against the levels.
type Trial struct {
	// Chances are against Easy, Medium, Hard and Perfect, starting half of the games.
	Chances [4]float64
	// Note warns of what looks like a slip. It is zero otherwise.
	Note words.Message
}

// Try plays a rule against each level. Its error is the rule's slip, for words.Of and SpotOf, or ctx's.
func (l *League) Try(ctx context.Context, rule string) (Trial, error) {
	if l.levels == nil {
		for _, level := range []string{"easy", "medium", "hard", "perfect"} {
			l.levels = append(l.levels, l.admit(level))
		}
	}
	var trial Trial
	e := l.admit(rule)
	if e.fault != nil {
		return trial, e.fault
	}
	for i, level := range l.levels {
		chances, err := solver.Match{Rules: l.options.Rules}.Play(ctx, e.player, level.player)
		if err != nil {
			return trial, err
		}
		trial.Chances[i] = chances.Mean()
	}
	if note := ai.Note(rule); note != nil {
		trial.Note = words.Of(note)
	}
	return trial, nil
}

// SpotOf is the character of a rule, from 0, that a slip is at, if it is at one.
func SpotOf(slip error) (spot int, found bool) {
	type spotted interface {
		error
		Spot() (int, bool)
	}
	if err, ok := errors.AsType[spotted](slip); ok {
		return err.Spot()
	}
	return 0, false
}

// Rank plays every entry against every other. It fails only if ctx ends, or at
// once if it would take too long. progress, if not nil, is told the share done.
func (l *League) Rank(ctx context.Context, entries []Entry, progress func(share float64)) (Table, error) {
	field := l.seat(entries)
	var unplayed [][2]*entrant
	for pair := range pairsOf(field) {
		key := [2]*entrant{field[pair[0]], field[pair[1]]}
		if _, known := l.duels[key]; !known {
			unplayed = append(unplayed, key)
		}
	}
	if takes := effortOfAll(unplayed); takes > l.options.Patience {
		return Table{}, words.New("league.too_slow", words.With{"count": int(takes.Minutes() + 1)})
	}
	match := solver.Match{Rules: l.options.Rules}
	for done, pair := range unplayed {
		if _, known := l.duels[pair]; known {
			continue // a rule was handed in twice
		}
		if progress != nil {
			match.Progress = func(share float64) { progress((float64(done) + share) / float64(len(unplayed))) }
		}
		chances, err := match.Play(ctx, pair[0].player, pair[1].player)
		if ctx.Err() != nil {
			return Table{}, fmt.Errorf("ranking: %w", ctx.Err())
		}
		l.duels[pair] = result{chances, err}
	}
	return l.table(entries, field), nil
}

// seat gives each entry its entrant, and forgets those that have been replaced.
func (l *League) seat(entries []Entry) []*entrant {
	field, present := make([]*entrant, len(entries)), map[*entrant]bool{}
	for i, entry := range entries {
		field[i] = l.admit(entry.Rule)
		l.entrants[entry.Rule], present[field[i]] = field[i], true
	}
	maps.DeleteFunc(l.entrants, func(_ string, e *entrant) bool { return !present[e] })
	maps.DeleteFunc(l.duels, func(pair [2]*entrant, _ result) bool { return !present[pair[0]] || !present[pair[1]] })
	return field
}

// pairsOf yields the places of each two that can play, the earlier first.
func pairsOf(field []*entrant) func(yield func([2]int) bool) {
	return func(yield func([2]int) bool) {
		for i, a := range field {
			for j := i + 1; j < len(field) && a.fault == nil; j++ {
				if field[j].fault == nil && !yield([2]int{i, j}) {
					return
				}
			}
		}
	}
}

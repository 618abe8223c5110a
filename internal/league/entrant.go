package league

import (
	"context"
	"errors"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"pig/ai"
	"pig/ai/solver"
	"pig/internal/words"
	"pig/model"
)

// Entrant is a strategy that is to play under one set of rules. One goroutine may use it at a time.
type Entrant struct {
	text   string
	rules  model.Rules
	policy solver.Policy
	// player is nil until the turns have been worked out, and always for the best reply.
	player *solver.Player
	effort effort
	fault  error // why it cannot play at all
}

// Enter reads a strategy. One with a slip, or whose turns would take longer than limit to work out, is left out of any table.
func Enter(text string, rules model.Rules, limit time.Duration) *Entrant {
	e := &Entrant{text: text, rules: rules}
	e.policy, e.fault = ai.ParsePolicy(text)
	if e.fault != nil {
		return e
	}
	e.effort = effortOf(text, e.policy, rules)
	if e.effort.alone() > limit {
		e.fault = words.New("league.rule_too_slow")
	}
	return e
}

// BestReply enters whoever makes the most of each opponent's strategy.
func BestReply(rules model.Rules) *Entrant {
	return &Entrant{rules: rules, effort: effortOfBestReply(rules)}
}

func (e *Entrant) isBestReply() bool { return e.fault == nil && e.policy.Holds == nil }

// unprepared reports whether the entrant has turns that are still to be worked out.
func (e *Entrant) unprepared() bool { return e.fault == nil && e.player == nil && !e.isBestReply() }

func (e *Entrant) prepare(ctx context.Context, progress func(share float64)) (err error) {
	if e.unprepared() {
		e.player, err = solver.Arena{Rules: e.rules, Progress: progress}.Prepare(ctx, e.policy, 0)
	}
	return err
}

// Trial is how a rule does against the levels.
type Trial struct {
	// Chances are against Easy, Medium, Hard and Perfect, starting half of the games.
	Chances [4]float64
	// Note warns of what looks like a slip. It is zero otherwise.
	Note words.Message
}

// Try plays the entrant against each level. Its error is the rule's slip, for words.Of and SpotOf, or ctx's.
// progress is as a solver.Arena's.
func (e *Entrant) Try(ctx context.Context, progress func(share float64)) (Trial, error) {
	if e.fault != nil {
		return Trial{}, e.fault
	}
	levels, err := levelsUnder(e.rules)
	if err != nil {
		return Trial{}, err
	}
	if err := e.prepare(ctx, progress); err != nil {
		return Trial{}, err
	}
	var trial Trial
	for i, level := range levels {
		chances, err := solver.Arena{Rules: e.rules, Progress: progress}.Play(ctx, e.player, level)
		if err != nil {
			return Trial{}, err
		}
		trial.Chances[i] = chances.Mean()
	}
	if note := ai.Note(e.text); note != nil {
		trial.Note = words.Of(note)
	}
	return trial, nil
}

// preparedLevels are kept for the last few sets of rules, as every trial of a class meets the same ones.
var preparedLevels, _ = lru.New[model.Rules, []*solver.Player](32) // it fails only for a size below 1

// preparingLevels lets trials that start together share the work.
var preparingLevels sync.Mutex

func levelsUnder(rules model.Rules) ([]*solver.Player, error) {
	preparingLevels.Lock()
	defer preparingLevels.Unlock()
	levels, known := preparedLevels.Get(rules)
	if known {
		return levels, nil
	}
	for _, name := range ai.LevelNames() {
		policy, err := ai.ParsePolicy(name)
		if err != nil {
			return nil, err
		}
		level, err := solver.Arena{Rules: rules}.Prepare(context.Background(), policy, 1)
		if err != nil {
			return nil, err
		}
		levels = append(levels, level)
	}
	preparedLevels.Add(rules, levels)
	return levels, nil
}

// FailsInAPosition reports whether a trial's error is only that the rule has no answer in a position, which other opponents may never lead to.
func FailsInAPosition(err error) bool {
	_, is := errors.AsType[*solver.PolicyError](err)
	return is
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

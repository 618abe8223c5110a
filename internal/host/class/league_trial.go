package class

import (
	"context"
	"errors"
	"sync"
	"time"

	"pig/ai"
	"pig/internal/host/room"
	"pig/internal/league"
	"pig/internal/words"
	"pig/model"
)

const (
	// maxRuleTime is the longest that one rule's turns may be expected to take.
	maxRuleTime = 2 * time.Second
	// trialTimeout is for a rule that is slower than it looked. Waiting for others does not count.
	trialTimeout = 10 * time.Second
	// trialWait ends before a request would be cut off. The trial goes on, for the next request to find.
	trialWait = 25 * time.Second
)

// Trial is a rule's exact chance against each level.
type Trial struct {
	Rule    string         `json:"rule"`
	Note    *words.Message `json:"note"`
	Against []LevelChance  `json:"against"`
}

// LevelChance is the mean of going first and second.
type LevelChance struct {
	Level  string  `json:"level"`
	Chance float64 `json:"chance"`
}

// RuleError is the refusal of a rule, with the index of the character that is at fault.
type RuleError struct {
	Refusal error
	Spot    int
}

func (e *RuleError) Error() string { return e.Refusal.Error() }
func (e *RuleError) Unwrap() error { return e.Refusal }

func refuseRule(problem error) error {
	if spot, spotted := league.SpotOf(problem); spotted {
		return &RuleError{room.RefuseFor(room.Invalid, problem), spot}
	}
	return room.RefuseFor(room.Invalid, problem)
}

// trials are the ones still needed in a class: each visitor's latest, and those of the rules that were handed in.
type trials struct {
	mu     sync.Mutex
	byRule map[trialKey]*trial
	latest map[int]trialKey // by visitor
}

type trialKey struct {
	rules model.Rules
	rule  string
}

// trial works a rule out in the background. Its other fields are set once done is closed.
type trial struct {
	done chan struct{}
	drop context.CancelFunc

	// entrant is nil if the rule cannot be ranked. A rule that failed against a level keeps it, as it may not fail against the class.
	entrant *league.Entrant
	found   league.Trial
	err     error
}

func (t *trial) isDone() bool {
	select {
	case <-t.done:
		return true
	default:
		return false
	}
}

// Try plays a rule against the levels, for the teacher or a pupil. It takes the place of their last trial.
func (v Visitor) Try(ctx context.Context, rule string) (Trial, error) {
	c := v.class
	a, isLeague := c.current().latest().(*ruleLeague)
	switch {
	case v.who == guest:
		return Trial{}, room.Refuse(room.Forbidden, "class.stranger")
	case !isLeague:
		return Trial{}, errWrongActivity
	}
	key, problem := trialKey{a.rules(), rule}, ai.CheckHandIn(rule)
	if v.who == teacher { // who may try the levels too
		_, problem = ai.ParsePolicy(rule)
	}
	c.trials.mu.Lock()
	c.trials.latest[v.who] = key
	c.dropUnwantedTrials()
	if problem != nil {
		c.trials.mu.Unlock()
		return Trial{}, refuseRule(problem)
	}
	t := c.startTrial(key)
	c.trials.mu.Unlock()

	ctx, cancel := context.WithTimeout(ctx, trialWait)
	defer cancel()
	select {
	case <-t.done:
		return t.answer(rule)
	case <-ctx.Done():
		return Trial{}, room.Refuse(room.Full, "class.busy")
	}
}

func (t *trial) answer(rule string) (Trial, error) {
	switch {
	case errors.Is(t.err, context.Canceled):
		return Trial{}, room.Refuse(room.Conflict, "class.trial_replaced")
	case errors.Is(t.err, errPanicked):
		return Trial{}, t.err
	case t.err != nil:
		return Trial{}, refuseRule(t.err)
	}
	answer := Trial{Rule: rule}
	if t.found.Note.ID != "" {
		answer.Note = &t.found.Note
	}
	for i, level := range ai.LevelNames() {
		answer.Against = append(answer.Against, LevelChance{level, t.found.Chances[i]})
	}
	return answer, nil
}

// tryHandIn starts the trial of a pupil's new rule and cancels that of their old one, without waiting for the table.
func (c *Class) tryHandIn(pupil int) {
	c.trials.mu.Lock()
	defer c.trials.mu.Unlock()
	if a, isLeague := c.current().latest().(*ruleLeague); isLeague && a.entries[pupil].handIns > 0 {
		c.startTrial(a.trialKey(pupil))
	}
	c.dropUnwantedTrials()
	c.ranker.wake(c.school)
}

// startTrial starts the trial unless it is known. The caller holds c.trials.mu.
func (c *Class) startTrial(key trialKey) *trial {
	if known := c.trials.byRule[key]; known != nil {
		return known
	}
	ctx, drop := context.WithCancel(c.school.ctx)
	t := &trial{done: make(chan struct{}), drop: drop}
	c.trials.byRule[key] = t
	c.school.spawn(func() {
		t.err = c.trialScheduler.run(ctx, trialTimeout, func(ctx context.Context, yield func(float64)) (err error) {
			t.entrant = c.school.enter(key.rule, key.rules, maxRuleTime)
			t.found, err = t.entrant.Try(ctx, yield)
			return err
		})
		if errors.Is(t.err, errOutOfTime) {
			t.err = words.New("league.rule_too_slow")
		}
		if t.err != nil && !league.FailsInAPosition(t.err) {
			t.entrant = nil
		}
		close(t.done)
		c.ranker.wake(c.school)
	})
	return t
}

// dropUnwantedTrials stops and forgets those that have been replaced, or whose league is settled. The caller holds c.trials.mu.
func (c *Class) dropUnwantedTrials() {
	s, wanted := c.current(), map[trialKey]bool{}
	_, notRunning := running[*ruleLeague](s)
	for who, key := range c.trials.latest {
		if t := c.trials.byRule[key]; notRunning != nil && t != nil && t.isDone() {
			delete(c.trials.latest, who)
		} else {
			wanted[key] = true
		}
	}
	for i, a := range s.activities {
		league, isLeague := a.(*ruleLeague)
		if !isLeague {
			continue
		}
		if then := s.during(i + 1); !league.isSettled(then) {
			for _, p := range league.entrants(then) {
				wanted[league.trialKey(p.number)] = true
			}
		}
	}
	for key, t := range c.trials.byRule {
		if !wanted[key] {
			t.drop()
			delete(c.trials.byRule, key)
		}
	}
}

package class

import (
	"context"
	"sync"
	"time"

	"pig/internal/host/lobby"
	"pig/internal/learn/league"
	"pig/internal/words"
	"pig/model"
)

const (
	// rulePatience is the longest that one rule's turns may be expected to take.
	rulePatience = 2 * time.Second
	// longestTrial is for a rule that is slower than it looked.
	longestTrial = 10 * time.Second
	// trialPatience includes the wait for others' trials, and ends before a request would be cut off.
	trialPatience = 25 * time.Second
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

// SlipError is a refusal of a rule, with the character that the slip is at.
type SlipError struct {
	Refusal error
	Spot    int
}

func (e *SlipError) Error() string { return e.Refusal.Error() }
func (e *SlipError) Unwrap() error { return e.Refusal }

var errBusy = refuse(lobby.Full, "class.busy")

// Try plays a rule against the levels, for the teacher or a pupil, each of whom waits for one trial at a time.
func (v Visitor) Try(ctx context.Context, rule string) (Trial, error) {
	c := v.class
	a, isLeague := c.current().latest().(*contest)
	switch {
	case v.who == guest:
		return Trial{}, refuse(lobby.Stranger, "class.stranger")
	case !isLeague:
		return Trial{}, errOtherActivity
	}
	key := trialKey{a.rules(), rule}
	if trial, known := c.school.tried.get(key); known {
		return trial, nil
	}
	ctx, cancel := context.WithTimeout(ctx, trialPatience)
	defer cancel()
	done, err := c.awaitTrial(ctx, v.who)
	if err != nil {
		return Trial{}, errBusy
	}
	defer done()
	trial, known := c.school.tried.get(key) // someone in front may have tried the same
	if !known {
		if trial, err = runTrial(ctx, key.rules, rule); err == nil {
			c.school.tried.put(key, trial)
		}
	}
	return trial, err
}

func runTrial(ctx context.Context, rules model.Rules, rule string) (Trial, error) {
	trials, err := league.New(league.Options{Rules: rules, Patience: rulePatience})
	if err != nil {
		return Trial{}, err
	}
	turn, endTurn := context.WithTimeout(ctx, longestTrial)
	defer endTurn()
	found, err := trials.Try(turn, rule)
	if ctx.Err() != nil {
		return Trial{}, errBusy
	} else if err != nil && turn.Err() != nil {
		return Trial{}, refuse(lobby.Invalid, "league.rule_too_slow")
	} else if spot, spotted := league.SpotOf(err); spotted {
		return Trial{}, &SlipError{refuseFor(lobby.Invalid, err), spot}
	} else if err != nil {
		return Trial{}, refuseFor(lobby.Invalid, err)
	}
	trial := Trial{Rule: rule}
	if found.Note.ID != "" {
		trial.Note = &found.Note
	}
	for i, level := range lobby.Levels() {
		trial.Against = append(trial.Against, LevelChance{level, found.Chances[i]})
	}
	return trial, nil
}

// awaitTrial gives each visitor one place in the school's queue, so that a pupil who drags a slider holds up nobody else.
func (c *Class) awaitTrial(ctx context.Context, who int) (done func(), err error) {
	c.mu.Lock()
	if c.trying[who] == nil {
		c.trying[who] = make(chan struct{}, 1)
	}
	place := c.trying[who]
	c.mu.Unlock()
	select {
	case place <- struct{}{}:
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if err := c.school.trials.Acquire(ctx, 1); err != nil {
		<-place
		return nil, err
	}
	return func() { c.school.trials.Release(1); <-place }, nil
}

// recentTrials spare most of the work: sliders make few different rules, and a rule is tried before it is handed in.
type recentTrials struct {
	mu     sync.Mutex
	trials map[trialKey]Trial
}

type trialKey struct {
	rules model.Rules
	rule  string
}

func (r *recentTrials) get(key trialKey) (trial Trial, known bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	trial, known = r.trials[key]
	return trial, known
}

func (r *recentTrials) put(key trialKey, trial Trial) {
	const kept = 2000
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.trials == nil || len(r.trials) == kept {
		r.trials = map[trialKey]Trial{}
	}
	r.trials[key] = trial
}

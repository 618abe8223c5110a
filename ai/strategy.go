// Package ai holds the strategies of Pig, and the computer player that follows
// one. A strategy sees only the situation, never the dice.
package ai

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"sync/atomic"
	"unicode/utf8"

	"pig/ai/solver"
	"pig/model"
)

// Strategy says whether to hold. Every strategy holds when that wins, and is
// safe to call from any goroutine.
type Strategy func(model.Situation) (hold bool)

// Parse reads hold-at-N, keep-pace, optimal, or a rule for when to hold such as
// "turn >= 21 + (opp - me) / 8". It returns at once: optimal solves the game at
// its first decision. Where a rule cannot be worked out, as with a remainder by
// zero, the strategy holds, so that a game can always go on.
func Parse(text string) (Strategy, error) {
	policy, err := parsePolicy(text)
	if err != nil {
		return nil, err
	}
	return func(s model.Situation) bool {
		if s.HoldWins() {
			return true
		}
		hold, err := policy(s)
		return hold || err != nil
	}, nil
}

func parsePolicy(text string) (solver.Policy, error) {
	if length := utf8.RuneCountInString(text); length > maxRuleLength {
		return nil, fmt.Errorf("a strategy may be %d characters long, and this one has %d", maxRuleLength, length)
	}
	name := nameIn(text)
	if threshold, ok := strings.CutPrefix(name, "hold-at-"); ok {
		n, err := strconv.Atoi(threshold)
		if err != nil || n < 0 {
			return nil, fmt.Errorf("the N of hold-at-N must be a whole number, 0 or more, as in hold-at-20, not %q", threshold)
		}
		return func(s model.Situation) (bool, error) { return s.Turn >= n, nil }, nil
	}
	switch name {
	case "":
		return nil, errors.New("the strategy is empty: give hold-at-N, keep-pace, optimal, or a rule such as " + exampleRule)
	case "keep-pace":
		return keepPace, nil
	case "optimal":
		return optimal(), nil
	case bestReply:
		return nil, errors.New("best-reply needs a strategy to reply to, so it can only play in a duel")
	}
	return parseRule(text)
}

func nameIn(text string) string { return strings.ToLower(strings.TrimSpace(text)) }

// keepPace is Neller and Presser's "keep pace and end race".
func keepPace(s model.Situation) (bool, error) {
	const endRace = 29
	if s.Goal-max(s.Me, s.Opp) <= endRace {
		return false, nil
	}
	return s.Turn >= 21+int(math.Floor(float64(s.Opp-s.Me)/8+0.5)), nil
}

func optimal() solver.Policy {
	type solved struct {
		goal  int
		table *solver.Table
	}
	var last atomic.Pointer[solved]
	return func(s model.Situation) (bool, error) {
		known := last.Load()
		if known == nil || known.goal != s.Goal {
			table, err := solver.For(s.Goal)
			if err != nil {
				return false, err
			}
			known = &solved{s.Goal, table}
			last.Store(known)
		}
		return known.table.HoldIsBest(s), nil
	}
}

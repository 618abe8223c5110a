// Package ai holds the strategies of Pig, and the computer player that follows
// one. A strategy sees only the situation, never the dice.
package ai

import (
	"strconv"
	"strings"

	"pig/ai/rule"
	"pig/ai/solver"
	"pig/internal/textfile"
	"pig/internal/words"
	"pig/model"
)

// Strategy says whether to hold. Every strategy makes the moves that model.Situation.Forced gives, and
// is safe to call from any goroutine. With several opponents it plays against their leader.
type Strategy func(model.Situation) (hold bool)

// Parse reads a level such as easy, hold-at-N, keep-pace, optimal, or a rule for
// when to hold such as "turn >= 21 + (opp - me) / 8". It returns at once: optimal
// solves the game at its first decision. Where a rule cannot be worked out, as
// with a remainder by zero, the strategy holds, so that a game can always go on.
func Parse(text string) (Strategy, error) {
	policy, err := ParsePolicy(text)
	if err != nil {
		return nil, err
	}
	return playable(policy), nil
}

func playable(policy solver.Policy) Strategy {
	return func(s model.Situation) bool {
		if hold, forced := s.Forced(); forced {
			return hold
		}
		hold, err := policy.Holds(s)
		return hold || err != nil
	}
}

var oneWord = textfile.Pattern(`^\pL+(-\pL+)*$`)

// ParsePolicy is Parse for exact duels, in which a rule that cannot be worked out is an error.
func ParsePolicy(text string) (solver.Policy, error) {
	if err := rule.CheckLength(text); err != nil {
		return solver.Policy{}, err
	}
	switch nameIn(text) {
	case keepPaceName:
		return habitual(Hard), nil
	case optimalName:
		return optimal(), nil
	case bestReply:
		return solver.Policy{}, rule.Refusal(words.New("rule.best_reply_alone"))
	}
	policy, err := parseOwn(text)
	if typed := strings.TrimSpace(text); err != nil && words.Of(err).ID == "rule.unknown_name" && oneWord().MatchString(typed) {
		err = rule.Refusal(words.New("rule.unknown_strategy", words.With{"typed": typed}))
	}
	return policy, err
}

// CheckHandIn reports why a pupil cannot hand text in, if there is a reason: it has
// a slip, or names one of the strong strategies that are built in. No reason suggests those.
func CheckHandIn(text string) error {
	if err := rule.CheckLength(text); err != nil {
		return err
	}
	if name := nameIn(text); name == keepPaceName || name == optimalName || name == bestReply {
		return rule.Refusal(words.New("rule.not_your_own"))
	}
	_, err := parseOwn(text)
	return err
}

// parseOwn reads a rule, hold-at-N, easy or medium.
func parseOwn(text string) (solver.Policy, error) {
	name := nameIn(text)
	if name == "" {
		return solver.Policy{}, rule.Refusal(words.New("rule.empty"))
	}
	if level, isLevel := LevelOf(name); isLevel && level.Name() == name {
		return habitual(level), nil
	}
	if threshold, ok := strings.CutPrefix(name, holdAt); ok {
		n, err := strconv.Atoi(threshold)
		if err != nil || n < 0 {
			return solver.Policy{}, rule.Refusal(words.New("rule.hold_at_number", words.With{"typed": rule.Printable(threshold)}))
		}
		return solver.Policy{Holds: func(s model.Situation) (bool, error) { return s.Turn >= n, nil }}, nil
	}
	r, err := rule.Compile(text)
	if err != nil {
		return solver.Policy{}, err
	}
	return solver.Policy{Holds: r.Holds, CountsRolls: r.CountsRolls}, nil
}

// Note is a word of warning about a strategy that can be played but looks like
// a slip, such as a rule that says when to roll. Otherwise it is nil.
func Note(text string) error {
	if r, err := rule.Compile(text); err == nil && r.LooksBackwards() {
		return rule.Refusal(words.New("rule.backwards"))
	}
	return nil
}

// OneLine is a strategy with the same meaning on one line. One of several lines loses its comments.
func OneLine(text string) string {
	if strings.Contains(strings.TrimSpace(text), "\n") {
		return rule.WithoutComments(text)
	}
	return strings.Join(strings.Fields(text), " ")
}

// Upgrade gives a strategy that Pig 1.1.0 or earlier stored the meaning that it had there, when // could start a comment.
func Upgrade(stored string) string { return rule.Upgrade(stored) }

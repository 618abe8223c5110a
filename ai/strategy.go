// Package ai holds the strategies of Pig, and the computer player that follows
// one. A strategy sees only the situation, never the dice.
package ai

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"pig/ai/internal/rule"
	"pig/ai/solver"
	"pig/internal/words"
	"pig/model"
)

// Strategy says whether to hold. Every strategy holds when that wins, and is
// safe to call from any goroutine. With several opponents it plays against their leader.
type Strategy func(model.Situation) (hold bool)

// Parse reads a level such as easy, hold-at-N, keep-pace, optimal, or a rule for
// when to hold such as "turn >= 21 + (opp - me) / 8". It returns at once: optimal
// solves the game at its first decision. Where a rule cannot be worked out, as
// with a remainder by zero, the strategy holds, so that a game can always go on.
func Parse(text string) (Strategy, error) {
	player, err := parsePlayer(text)
	if err != nil {
		return nil, err
	}
	return playable(player.Policy), nil
}

func playable(policy solver.Policy) Strategy {
	return func(s model.Situation) bool {
		if s.HoldWins() {
			return true
		}
		hold, err := policy(s)
		return hold || err != nil
	}
}

// Note is a word of warning about a strategy that can be played but looks like
// a slip, such as a rule that says when to roll. Otherwise it is nil.
func Note(text string) error {
	if _, named := Named(text); named {
		return nil
	}
	if r, err := rule.Compile(text); err == nil && r.LooksBackwards() {
		return rule.Refusal(words.New("rule.backwards"))
	}
	return nil
}

func parsePlayer(text string) (*solver.Player, error) {
	if length := utf8.RuneCountInString(text); length > rule.MaxLength {
		return nil, rule.Refusal(words.New("rule.too_long", words.With{"most": rule.MaxLength, "length": length}))
	}
	name := nameIn(text)
	if threshold, ok := strings.CutPrefix(name, holdAt); ok {
		n, err := strconv.Atoi(threshold)
		if err != nil || n < 0 {
			return nil, rule.Refusal(words.New("rule.hold_at_number", words.With{"typed": rule.Printable(threshold)}))
		}
		return &solver.Player{Policy: func(s model.Situation) (bool, error) { return s.Turn >= n, nil }}, nil
	}
	switch name {
	case "":
		return nil, rule.Refusal(words.New("rule.empty"))
	case keepPaceName:
		return &solver.Player{Policy: keepPace}, nil
	case optimalName:
		return &solver.Player{Policy: optimal()}, nil
	case bestReply:
		return nil, rule.Refusal(words.New("rule.best_reply_alone"))
	}
	r, err := rule.Compile(text)
	if err != nil {
		return nil, err
	}
	return &solver.Player{Policy: r.Holds, CountsRolls: r.CountsRolls}, nil
}

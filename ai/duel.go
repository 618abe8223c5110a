package ai

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"pig/ai/internal/rule"
	"pig/ai/solver"
)

// Duelist is one side of a duel: any strategy, or best-reply. Unlike the
// computer in a game, it may hold before it has rolled.
type Duelist struct {
	name        string
	policy      solver.Policy // nil for best-reply
	countsRolls bool
}

// ParseDuelists reads the strategies that are to meet. At most one may be best-reply.
func ParseDuelists(texts ...string) ([]Duelist, error) {
	duelists := make([]Duelist, len(texts))
	replies := 0
	for i, text := range texts {
		duelists[i].name = rule.Printable(strings.TrimSpace(text))
		if nameIn(text) == bestReply {
			if replies++; replies > 1 {
				return nil, errTwoReplies
			}
			continue
		}
		player, err := parsePlayer(text)
		if err != nil {
			return nil, fmt.Errorf("strategy %d: %w", i+1, err)
		}
		duelists[i].policy, duelists[i].countsRolls = player.Policy, player.CountsRolls
	}
	return duelists, nil
}

var errTwoReplies = errors.New("only one side can be best-reply: it needs a strategy to reply to")

// String is the strategy as it was written, fit to print on one line.
func (d Duelist) String() string { return d.name }

// Duel is the result of one pairing.
type Duel struct {
	// A and B are places among the duelists, and the chances are A's.
	A, B int
	solver.Chances
}

// RoundRobin works out each duelist's exact chances against each later one.
// It fails if a rule fails in a position that can arise, or with solver.ErrEndless.
func RoundRobin(ctx context.Context, match solver.Match, duelists []Duelist) ([]Duel, error) {
	if err := solver.Check(match.Rules); err != nil {
		return nil, err
	}
	var duels []Duel
	if report := match.Progress; report != nil {
		total := len(duelists) * (len(duelists) - 1) / 2
		match.Progress = func(share float64) { report((float64(len(duels)) + share) / float64(total)) }
	}
	players := make([]*solver.Player, len(duelists))
	for i, duelist := range duelists {
		players[i] = duelist.Player()
	}
	for i, a := range duelists {
		for j := i + 1; j < len(duelists); j++ {
			chances, err := match.Play(ctx, players[i], players[j])
			if err != nil {
				return nil, fmt.Errorf("%q against %q: %w", a, duelists[j], err)
			}
			duels = append(duels, Duel{i, j, chances})
		}
	}
	return duels, nil
}

// Player is a fresh player of the strategy, for solver.Match.Play.
func (d Duelist) Player() *solver.Player {
	if d.policy == nil {
		return nil
	}
	return &solver.Player{Policy: d.policy, CountsRolls: d.countsRolls}
}

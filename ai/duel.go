package ai

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"pig/ai/solver"
	"pig/model"
)

const bestReply = "best-reply"

// Duelist is one side of a duel: any strategy, or best-reply. Unlike the
// computer in a game, it may hold before it has rolled.
type Duelist struct {
	name   string
	policy solver.Policy // nil for best-reply
}

// ParseDuelists reads the strategies that are to meet. At most one may be best-reply.
func ParseDuelists(texts ...string) ([]Duelist, error) {
	duelists := make([]Duelist, len(texts))
	replies := 0
	for i, text := range texts {
		duelists[i].name = printable(strings.TrimSpace(text))
		if nameIn(text) == bestReply {
			if replies++; replies > 1 {
				return nil, errTwoReplies
			}
			continue
		}
		policy, err := parsePolicy(text)
		if err != nil {
			return nil, fmt.Errorf("strategy %d: %w", i+1, err)
		}
		duelists[i].policy = policy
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
	if err := match.Rules.Check(); err != nil {
		return nil, err
	}
	var duels []Duel
	if report := match.Progress; report != nil {
		total := len(duelists) * (len(duelists) - 1) / 2
		match.Progress = func(share float64) { report((float64(len(duels)) + share) / float64(total)) }
	}
	duelists = withMemory(duelists, match.Rules.Goal)
	for i, a := range duelists {
		for j := i + 1; j < len(duelists); j++ {
			chances, err := a.against(ctx, duelists[j], match)
			if err != nil {
				return nil, fmt.Errorf("%q against %q: %w", a, duelists[j], err)
			}
			duels = append(duels, Duel{i, j, chances})
		}
	}
	return duels, nil
}

func (d Duelist) against(ctx context.Context, other Duelist, match solver.Match) (solver.Chances, error) {
	switch {
	case d.policy == nil && other.policy == nil:
		return solver.Chances{}, errTwoReplies
	case d.policy == nil:
		return match.BestReply(ctx, other.policy)
	case other.policy == nil:
		chances, err := match.BestReply(ctx, d.policy)
		return chances.Opponent(), err
	default:
		return match.Duel(ctx, d.policy, other.policy)
	}
}

// withMemory spares rules from being run again for each opponent, where memory allows.
func withMemory(duelists []Duelist, goal int) []Duelist {
	const maxPairs = 8 << 20 // 128 MB
	if len(duelists) <= 2 || len(duelists)*goal*goal > maxPairs {
		return duelists
	}
	duelists = slices.Clone(duelists)
	for i, duelist := range duelists {
		if duelist.policy != nil {
			duelists[i].policy = remembering(duelist.policy, goal)
		}
	}
	return duelists
}

// remembering keeps the answers for turn totals below 64, which is nearly all that are asked.
func remembering(policy solver.Policy, goal int) solver.Policy {
	pairs := make([]struct{ asked, holds uint64 }, goal*goal)
	return func(s model.Situation) (bool, error) {
		pair, bit := &pairs[s.Me*goal+s.Opp], uint64(1)<<s.Turn
		if pair.asked&bit != 0 {
			return pair.holds&bit != 0, nil
		}
		hold, err := policy(s)
		pair.asked |= bit
		if hold {
			pair.holds |= bit
		}
		return hold, err
	}
}

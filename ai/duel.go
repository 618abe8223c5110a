package ai

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"pig/ai/solver"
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

// Against is d's exact chances against other. It fails if a rule fails in a
// position that can arise, or with solver.ErrEndless.
func (d Duelist) Against(ctx context.Context, other Duelist, match solver.Match) (solver.Chances, error) {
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

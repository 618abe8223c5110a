package solver

import (
	"context"
	"math"
	"slices"

	"pig/model"
)

// Policy is a way of playing. It is asked only where no move is forced: see model.Situation.Forced.
type Policy struct {
	// Holds says whether to hold, or why it cannot tell. Any goroutine may call it.
	Holds func(model.Situation) (bool, error)
	// CountsRolls has Holds told the throws so far. Without it Rolls is always 0, and duels are faster.
	CountsRolls bool
}

// Player is a policy with its turns worked out, once for any number of duels. It never changes.
type Player struct {
	policy Policy
	goal   int
	dice   *throws
	start  int
	// scores are those that it can have against some opponent, the lowest first.
	scores []int
	// Most pairs of scores share their outcomes with many others, so each is kept once.
	byScores []uint16 // an index of known, or 0 for a turn that there was no room for
	known    []outcomes
	// mayFail means that the policy fails somewhere, or never banks there, which a duel may or may not reach.
	mayFail bool
}

// roomForHolds is under 20 MB, far more than any rule has been seen to need. Past it, turns are worked out each time.
const roomForHolds = 1 << 18

// Prepare works out the turns of a policy in seat, against every score.
func (arena Arena) Prepare(ctx context.Context, policy Policy, seat model.Seat) (*Player, error) {
	if err := Check(arena.Rules); err != nil {
		return nil, err
	}
	goal, start := arena.Rules.Goal, arena.Rules.HeadStarts[seat]
	p := &Player{policy: policy, goal: goal, dice: newThrows(arena.Rules.Variant), start: start, byScores: make([]uint16, goal*goal), known: make([]outcomes, 1)}
	store := turnStore{player: p, byChance: map[float64][]uint16{}, room: roomForHolds}
	reached := make([]bool, goal)
	reached[0], reached[start] = p.dice.scoresFall(), true
	f, work := new(follower), arena.meter(ctx)
	for me := range goal {
		if !reached[me] {
			continue
		}
		p.scores = append(p.scores, me)
		for opp := range goal {
			turn := f.follow(p, me, opp)
			p.byScores[me*goal+opp], p.mayFail = store.keep(turn), p.mayFail || turn.fails || turn.neverBanks()
			for _, hold := range turn.holds {
				reached[me+hold.points] = true
			}
			if err := work.add(f.takeQuestions(), float64(me)/float64(goal)); err != nil {
				return nil, err
			}
		}
	}
	return p, nil
}

// turn is the outcomes of a turn at one of the player's scores. They may be f's, and last until its next use.
func (p *Player) turn(me, opp int, f *follower) *outcomes {
	if index := p.byScores[me*p.goal+opp]; index != 0 {
		return &p.known[index]
	}
	return f.follow(p, me, opp)
}

// failure is the policy's error in a turn at these scores, if it has one.
func (p *Player) failure(me, opp int, f *follower) error {
	if !p.turn(me, opp, f).fails {
		return nil
	}
	f.follow(p, me, opp)
	return f.err
}

// turnStore adds to a player's known turns.
type turnStore struct {
	player   *Player
	byChance map[float64][]uint16
	room     int // for more holds
}

// keep gives the turn's index, or 0 if there is no room for it.
func (s *turnStore) keep(turn *outcomes) uint16 {
	known, chance := s.player.known, turn.banks+turn.wins
	for _, index := range slices.Backward(s.byChance[chance]) {
		if known[index].equal(turn) {
			return index
		}
	}
	if len(known) > math.MaxUint16 || s.room <= 0 {
		return 0
	}
	kept, index := *turn, uint16(len(known))
	kept.holds, kept.runs = slices.Clone(turn.holds), slices.Clone(turn.runs)
	s.player.known = append(s.player.known, kept)
	s.byChance[chance] = append(s.byChance[chance], index)
	s.room -= len(turn.holds)
	return index
}

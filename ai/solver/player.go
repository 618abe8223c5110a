package solver

import (
	"math"
	"slices"

	"pig/model"
)

// Policy says whether to hold, or why it cannot tell. It is not asked where
// holding wins. A hold with nothing at stake passes the turn.
type Policy func(model.Situation) (hold bool, err error)

// Player is a policy that remembers how its turns go, so that each is worked
// out once however many duels it plays. One goroutine may use it at a time.
type Player struct {
	Policy Policy
	// CountsRolls has the policy told the throws so far. Without it Rolls is always 0, and duels are faster.
	CountsRolls bool

	rules    model.Rules // that the turns are for
	follower *follower
	// Most pairs of scores share their outcomes with many others, so each is kept once.
	byScores []uint16 // from 1; 0 for a turn not yet known
	known    []outcomes
	byChance map[float64][]uint16
	room     int // for more holds
}

// roomForHolds is 4 MB, far more than any rule has been seen to need. Past it, turns are worked out each time.
const roomForHolds = 1 << 18

func (p *Player) sitDown(rules model.Rules) {
	rules.HeadStarts = [model.MaxSeats]int{}
	if p.rules != rules {
		p.rules, p.follower = rules, &follower{dice: throwsOf[rules.Dice], policy: p.Policy}
		p.byScores, p.known = make([]uint16, rules.Goal*rules.Goal), make([]outcomes, 1)
		p.byChance, p.room = map[float64][]uint16{}, roomForHolds
	}
}

// turn is the outcomes of a turn at these scores.
func (p *Player) turn(me, opp int) (*outcomes, error) {
	if known := p.byScores[me*p.rules.Goal+opp]; known != 0 {
		return &p.known[known], nil
	}
	return p.learn(me, opp)
}

func (p *Player) learn(me, opp int) (*outcomes, error) {
	if err := p.follower.follow(model.Situation{Me: me, Opp: opp, Goal: p.rules.Goal, Dice: p.rules.Dice}, p.CountsRolls); err != nil {
		return nil, err
	}
	turn, place := &p.follower.outcomes, &p.byScores[me*p.rules.Goal+opp]
	alike := p.byChance[turn.banks]
	for _, known := range slices.Backward(alike) {
		if p.known[known].equal(turn) {
			*place = known
			return &p.known[known], nil
		}
	}
	kept := *turn
	kept.holds = slices.Clone(turn.holds)
	if len(p.known) <= math.MaxUint16 && p.room > 0 {
		*place, p.room = uint16(len(p.known)), p.room-len(turn.holds)
		p.known, p.byChance[turn.banks] = append(p.known, kept), append(alike, *place)
	}
	return &kept, nil
}

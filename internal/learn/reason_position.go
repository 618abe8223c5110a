package learn

import (
	"math"
	"slices"

	"pig/ai/solver"
	"pig/internal/rulebook"
	"pig/internal/words"
	"pig/model"
)

// position is a situation with the figures that its reasons rest on.
type position struct {
	model.Situation
	table *solver.Table
	holds []solver.Span
	// breakEven is the stake at which a throw neither gains nor loses points on
	// average. It is below usual where a throw can take banked points too.
	breakEven, usual int
	// left is what holding would leave to the goal, and lead how far ahead it would put the player.
	left, lead int
	// advised is the turn total at which perfect play holds next, which may be the goal.
	advised int
	// imagined marks a turn total that only shows where to hold. No move is made there.
	imagined bool
}

// tellingGap is a difference of scores that moves the best total to hold at by a point or more.
const tellingGap = 10

func newPosition(s model.Situation, table *solver.Table) position {
	p := position{
		Situation: s, table: table, holds: table.Holds(s.Me, s.Opp), breakEven: breakEven(s.Variant, s.Me), usual: breakEven(s.Variant, 0),
		left: s.Goal - s.Me - s.Turn, lead: s.Me + s.Turn - s.Opp, advised: s.Goal - s.Me,
	}
	if at, found := p.nextHold(); found {
		p.advised = p.holds[at].From
	}
	return p
}

func breakEven(variant model.Variant, banked int) int {
	return int(math.Round(variant.Risk().BreakEven(banked)))
}

// inReach reports whether one turn gets so many points about one time in four, or more.
func (p position) inReach(points int) bool { return points <= p.usual*3/2+int(p.Variant.SafePoints()) }

// goodTurns is how many turns that pass the break-even the points take.
func (p position) goodTurns(points int) int {
	return max(1, int(math.Round(float64(points)/max(1, 1.1*float64(p.usual), p.Variant.SafePoints()))))
}

// nextHold is the run of holds that the turn total is in, or else comes to next.
func (p position) nextHold() (at int, found bool) {
	at = slices.IndexFunc(p.holds, func(span solver.Span) bool { return p.Turn <= span.To || span.Final })
	return at, at >= 0
}

// arguesFromEven reports whether the advice is to hold at about the break-even, so that a reason may name that number.
func (p position) arguesFromEven() bool {
	return p.advised >= p.breakEven && p.advised <= p.breakEven+1 && p.advised < p.Goal-p.Me
}

func (p position) whyHold() words.Message {
	stake := words.With{"stake": p.Turn, "even": p.breakEven}
	switch behind := p.Opp - p.Me; {
	case p.ReachesGoal():
		return words.New("reason.hold_lead", p.aboutLead())
	case p.Variant.LastTurn() && p.inReach(p.left) && !p.arguesFromEven():
		return words.New("reason.hold_short", stake)
	case p.inReach(p.Goal-p.Opp) && !p.Variant.LastTurn():
		return words.New("reason.hold_race_too_long", stake, words.With{
			"left": p.left, "chance": p.chanceOfMaking(p.left, 0), "need": p.Goal - p.Opp, "their_chance": p.chanceOfMaking(p.Goal-p.Opp, p.Variant.Safe()),
		})
	case p.arguesFromEven() && p.Turn > p.breakEven && p.breakEven < p.usual-1:
		return words.New("reason.hold_banked_at_risk", stake, rulebook.Bad(p.Variant), words.With{"banked": p.Me})
	case p.arguesFromEven() && p.Turn > p.breakEven:
		return words.New("reason.hold_past_even", stake)
	case behind <= -tellingGap && p.advised < p.usual && p.Turn <= p.usual:
		return words.New("reason.hold_ahead", words.With{"lead": p.lead})
	case behind <= -tellingGap && p.advised < p.usual:
		return words.New("reason.hold_far_ahead", stake, words.With{"lead": p.lead})
	case behind >= tellingGap && p.advised > p.usual+1:
		return words.New("reason.hold_caught_up", stake, words.With{"behind": behind})
	default:
		return words.New("reason.hold_turns_needed", words.With{"left": p.left, "count": p.goodTurns(p.left)})
	}
}

func (p position) whyRoll() words.Message {
	stake, oppNeed := words.With{"stake": p.Turn, "even": p.breakEven}, p.Goal-p.Opp
	_, holdsLater := p.nextHold()
	switch {
	case p.Turn == 0:
		return words.New("reason.roll_nothing_at_stake")
	case p.ReachesGoal():
		return words.New("reason.roll_lead", p.aboutLead())
	case p.Variant.LastTurn() && p.Me+p.advised >= p.Goal:
		return words.New("reason.roll_past_goal")
	case !holdsLater && p.inReach(p.left) && (2*p.left < oppNeed || !p.inReach(oppNeed)):
		return words.New("reason.roll_goal_near", words.With{"count": p.left})
	case p.inReach(oppNeed) && !p.Variant.LastTurn() && (!holdsLater || p.Turn >= p.breakEven):
		return words.New("reason.roll_opponent_near", words.With{"count": oppNeed})
	case p.arguesFromEven() && p.Turn < p.breakEven:
		return words.New("reason.roll_below_even", stake)
	case p.arguesFromEven() && p.Turn == p.breakEven:
		return words.New("reason.roll_at_even", stake)
	case p.Me-p.Opp >= tellingGap && p.advised < p.breakEven:
		return words.New("reason.roll_even_ahead", stake)
	case 2*p.Turn <= p.breakEven:
		return words.New("reason.roll_too_few", stake)
	case p.lead <= -2 && p.advised > p.usual+1:
		return words.New("reason.roll_behind", words.With{"behind": -p.lead})
	case p.Opp-p.Me >= tellingGap && p.advised > p.usual+1 && holdsLater:
		return words.New("reason.roll_started_behind", words.With{"behind": p.Opp - p.Me})
	default:
		return words.New("reason.roll_turns_needed", words.With{"left": p.left})
	}
}

// chanceOfMaking is that of adding so many points or more before a throw loses the turn.
func (p position) chanceOfMaking(points, safe int) words.WholePercent {
	return words.WholePercent(max(0.01, p.table.Makes(points, safe)))
}

// aboutLead is the values for a reason at the goal or past it, where a hold sets the opponent's last turn off.
func (p position) aboutLead() words.With {
	return words.With{"lead": p.lead, "chance": p.chanceOfMaking(p.lead+1, p.Variant.Safe())}
}

// advice is the rule for these scores, as far as it bears on this turn total.
func (p position) advice() words.Message {
	at, found := p.nextHold()
	switch {
	case len(p.holds) == 0:
		return words.New("advice.roll_for_goal")
	case !found:
		return words.New("advice.roll_on_for_goal", words.With{"passed": p.holds[len(p.holds)-1].To})
	case at == 0:
		return words.New("advice.hold_at", words.With{"total": p.holds[0].From})
	default:
		return words.New("advice.hold_again_at", words.With{"passed": p.holds[at-1].To, "total": p.holds[at].From})
	}
}

package learn

import (
	"math"
	"slices"

	"pig/ai/solver"
	"pig/internal/words"
	"pig/model"
)

// position is a situation with the figures that its reasons rest on.
type position struct {
	model.Situation
	holds []solver.Span
	// breakEven is the stake at which a throw neither gains nor loses points on
	// average. It is below usual where a throw can take banked points too.
	breakEven, usual int
	// left is what holding would leave to the goal, and lead how far ahead it would put the player.
	left, lead int
}

// tellingGap is a difference of scores that moves the best total to hold at by a point or more.
const tellingGap = 10

func newPosition(s model.Situation, holds []solver.Span) position {
	return position{
		Situation: s, holds: holds, breakEven: breakEven(s.Dice, s.Me), usual: breakEven(s.Dice, 0),
		left: s.Goal - s.Me - s.Turn, lead: s.Me + s.Turn - s.Opp,
	}
}

// throwSums sums up all the throws of some dice.
type throwSums struct{ points, losing, wiping int }

var throwSumsByDice = func() []throwSums {
	all := make([]throwSums, len(model.AllDice()))
	for _, dice := range model.AllDice() {
		for _, throw := range dice.Throws() {
			outcome := throw.Outcome()
			all[dice].points += outcome.Points
			if outcome.LosesTurn {
				all[dice].losing++
			}
			if outcome.LosesScore {
				all[dice].wiping++
			}
		}
	}
	return all
}()

func breakEven(dice model.Dice, banked int) int {
	t := throwSumsByDice[dice]
	return max(0, int(math.Round(float64(t.points-t.wiping*banked)/float64(t.losing))))
}

// inReach reports whether one turn gets so many points about one time in four, or more.
func (p position) inReach(points int) bool { return points <= p.usual*3/2 }

// goodTurns is how many turns that pass the break-even the points take.
func (p position) goodTurns(points int) int {
	return max(1, int(math.Round(float64(points)/(1.1*float64(p.usual)))))
}

// nextHold is the run of holds that the turn total is in, or else comes to next.
func (p position) nextHold() (at int, found bool) {
	at = slices.IndexFunc(p.holds, func(span solver.Span) bool { return p.Turn <= span.To })
	return at, at >= 0
}

func (p position) whyHold() (words.Message, LessonID) {
	stake := words.With{"stake": p.Turn, "even": p.breakEven}
	switch behind := p.Opp - p.Me; {
	case p.Turn > p.breakEven && p.Turn <= p.usual:
		return words.New("reason.hold_banked_at_risk", stake, words.With{"banked": p.Me}), NoLesson
	case p.Turn <= p.usual && behind <= -tellingGap:
		return words.New("reason.hold_ahead", words.With{"lead": p.lead}), KeepPace
	case p.Turn <= p.usual:
		return words.New("reason.hold_turns_needed", words.With{"left": p.left, "count": p.goodTurns(p.left)}), WhenToRace
	case behind >= tellingGap && p.holds[0].From > p.usual+1:
		return words.New("reason.hold_caught_up", stake, words.With{"behind": behind}), KeepPace
	case behind <= -tellingGap && p.holds[0].From < p.usual:
		return words.New("reason.hold_far_ahead", stake, words.With{"lead": p.lead}), KeepPace
	default:
		return words.New("reason.hold_past_even", stake), WhyTwenty
	}
}

func (p position) whyRoll() (words.Message, LessonID) {
	stake, oppNeed := words.With{"stake": p.Turn, "even": p.breakEven}, p.Goal-p.Opp
	_, holdsLater := p.nextHold()
	switch {
	case p.Turn == 0:
		return words.New("reason.roll_nothing_at_stake"), NoLesson
	case !holdsLater && p.inReach(p.left) && (2*p.left < oppNeed || !p.inReach(oppNeed)):
		return words.New("reason.roll_goal_near", words.With{"count": p.left}), WhenToRace
	case p.inReach(oppNeed) && (!holdsLater || p.Turn >= p.breakEven):
		return words.New("reason.roll_opponent_near", words.With{"count": oppNeed}), WhenToRace
	case p.Me-p.Opp >= tellingGap && p.Turn < p.firstHold() && p.firstHold() < p.breakEven-1:
		return words.New("reason.roll_even_ahead", stake), KeepPace
	case p.lead <= -tellingGap && p.firstHold() > p.usual+2 && 2*p.Turn > p.breakEven:
		return words.New("reason.roll_behind", words.With{"behind": -p.lead}), KeepPace
	case p.Turn < p.breakEven:
		return words.New("reason.roll_below_even", stake), WhyTwenty
	case p.lead <= -2:
		return words.New("reason.roll_behind", words.With{"behind": -p.lead}), KeepPace
	case p.Turn == p.breakEven:
		return words.New("reason.roll_at_even", stake), WhyTwenty
	case p.Opp-p.Me >= tellingGap && p.Turn < p.firstHold():
		return words.New("reason.roll_started_behind", words.With{"behind": p.Opp - p.Me}), KeepPace
	default:
		return words.New("reason.roll_turns_needed", words.With{"left": p.left}), WhenToRace
	}
}

func (p position) firstHold() int {
	if len(p.holds) == 0 {
		return p.Goal - p.Me
	}
	return p.holds[0].From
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

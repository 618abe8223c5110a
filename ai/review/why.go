package review

import (
	"fmt"

	"pig/ai/solver"
	"pig/model"
)

const (
	// evenStake is the turn total at which a roll neither gains nor loses points
	// on average: five faces add 20 between them, and one loses the stake.
	evenStake = 20
	// inReach is a need that is met in one turn about one time in four, or more.
	inReach = 30
	// closeCall is a difference that shows, at most, in the last digit of Percent.
	closeCall = 0.001
)

// Why is one plain sentence on why the better move is better.
func Why(s model.Situation, odds solver.Odds) string {
	switch {
	case s.HoldWins():
		return "Holding now wins the game."
	case s.Turn == 0:
		return "You have nothing at stake yet, so rolling risks nothing."
	case odds.HoldIsBest():
		return whyHold(s, odds)
	default:
		return whyRoll(s, odds)
	}
}

func whyHold(s model.Situation, odds solver.Odds) string {
	switch lead := s.Me + s.Turn - s.Opp; {
	case isClose(odds):
		return fmt.Sprintf("It is a close call, but keeping your %s is a little better than risking them.", points(s.Turn))
	case s.Turn > evenStake:
		return fmt.Sprintf("Your %s are too many to risk: a good roll adds only about 4, and a 1 loses them all.", points(s.Turn))
	case lead > 0:
		return fmt.Sprintf("Holding puts you %s ahead, and with that lead it pays to play safe.", points(lead))
	default:
		return fmt.Sprintf("Keeping your %s helps you more than the 4 or so that a good roll adds.", points(s.Turn))
	}
}

func whyRoll(s model.Situation, odds solver.Odds) string {
	left, oppNeed, behind := s.Goal-s.Me-s.Turn, s.Goal-s.Opp, s.Opp-s.Me
	switch {
	case oppNeed <= inReach:
		return fmt.Sprintf("Your opponent needs only %s and could win next turn, so keep going while you have the die.", points(oppNeed))
	case left <= 2*model.Sides:
		return fmt.Sprintf("You are only %s from the goal, so try to finish now and give your opponent no more turns.", points(left))
	case isClose(odds):
		return fmt.Sprintf("It is a close call, but one more roll is a little better than keeping your %s.", points(s.Turn))
	case s.Turn < evenStake:
		return fmt.Sprintf("Five rolls in six add about 4 points and only one in six loses, so it is worth risking your %s.", points(s.Turn))
	case behind > 0:
		return fmt.Sprintf("You started this turn %s behind, so it pays to risk more than usual.", points(behind))
	default:
		return fmt.Sprintf("You are %s from the goal, and getting closer now leaves your opponent fewer turns.", points(left))
	}
}

// isClose also asks that the gap be small beside the chances themselves: in a
// game that is all but decided, every gap is tiny.
func isClose(odds solver.Odds) bool {
	worst := min(odds.Roll, odds.Hold)
	gap := odds.Best() - worst
	return gap < closeCall && gap < min(worst, 1-worst)/100
}

func points(n int) string {
	if n == 1 {
		return "1 point"
	}
	return fmt.Sprintf("%d points", n)
}

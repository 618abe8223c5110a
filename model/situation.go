package model

// MaxOvershoot is how far past the goal a strategy may roll where there is a last turn. There it holds, so that every turn ends.
const MaxOvershoot = 1000

// Situation is all that a decision can rest on. It holds nothing of the throws to come.
type Situation struct {
	// Me and Opp are banked scores. With several opponents, Opp is their leader's.
	// If that is at the goal or past it, this is the player's last turn.
	Me, Opp int
	Turn    int // points at stake
	Goal    int
	Variant Variant
	// Rolls counts the throws so far this turn. A Game gives it; a Position leaves it 0, so that equal choices are equal values.
	Rolls int
	// safeLeft counts the safe throws to come, once the turn has begun.
	safeLeft uint8
	// othersFollow means that after this last turn someone else has theirs.
	othersFollow bool
}

// Rules are those of the game of two that the situation could be from.
func (s Situation) Rules() Rules { return Rules{Goal: s.Goal, Variant: s.Variant} }

// SafeLeft is how many of the next throws are safe. In a situation that no position gave, it is all of them at a total of 0, and else none.
func (s Situation) SafeLeft() int {
	if s.Turn == 0 {
		return s.Variant.Safe()
	}
	return int(s.safeLeft)
}

// IsLastTurn reports whether someone else has banked the goal.
func (s Situation) IsLastTurn() bool { return s.Variant.lastTurn && s.Opp >= s.Goal }

// ReachesGoal reports whether holding now banks the goal or more.
func (s Situation) ReachesGoal() bool { return s.Me+s.Turn >= s.Goal }

// HoldWins reports whether holding now wins the game.
func (s Situation) HoldWins() bool {
	if s.Variant.lastTurn {
		return s.Opp >= s.Goal && s.Me+s.Turn > s.Opp && !s.othersFollow
	}
	return s.ReachesGoal()
}

// HoldLoses reports whether holding now gives up a last turn that has not caught the leader.
func (s Situation) HoldLoses() bool { return s.IsLastTurn() && s.Me+s.Turn <= s.Opp }

// Forced gives the move that every strategy makes without being asked, if there is one: it holds
// when that wins, and else rolls at the start of a turn, while throws are safe, and where holding loses.
func (s Situation) Forced() (hold, forced bool) {
	switch {
	case s.HoldWins():
		return true, true
	case s.Turn == 0 || s.safeLeft > 0 || s.HoldLoses():
		return false, true
	default:
		hold = s.Me+s.Turn >= s.Goal+MaxOvershoot
		return hold, hold
	}
}

package learn

import (
	"math"

	"pig/ai"
	"pig/ai/solver"
	"pig/internal/words"
	"pig/model"
)

// Question asks whether to roll or to hold in a situation. With nothing at stake, it asks where to hold.
type Question struct {
	model.Situation
	Source Source
	// Difficulty is on the scale of ratings, and 0 in a lesson.
	Difficulty int
}

// Source is why a question is asked. It is told only after the answer, which it could give away.
type Source int

// The sources.
const (
	CommonPosition Source = iota
	OwnError
	NearOwnError
	Missed
)

// AsksWhere tells "where would you hold?" from "roll or hold?".
func (q Question) AsksWhere() bool { return q.Turn == 0 }

// Need is the points to the goal at the start of the turn.
func (q Question) Need() int { return q.Goal - q.Me }

// UsualAnswer is where most people would hold, from which to step to an answer.
func (q Question) UsualAnswer() int { return min(usualHold(q.Rules()), q.Need()) }

// Allows reports whether a turn total is an answer to where to hold.
func (q Question) Allows(total int) bool { return total > 0 && total <= q.Need() }

// Answer is the turn total at which the player would hold.
type Answer int

// Hold is the answer to hold now.
func (q Question) Hold() Answer { return Answer(q.Turn) }

// RollOn is the answer to roll on, or for the goal.
const RollOn Answer = math.MaxInt

// Leeway is how far from the best total an answer may be: so near, it costs next to nothing.
const Leeway = 2

// Mark is what an answer is told.
type Mark struct {
	Right bool `json:"right"`
	// Best says what was best, and Reason why.
	Best   words.Message `json:"best"`
	Reason Reason        `json:"reason"`
}

// Mark judges an answer by perfect play. It solves the game, if nothing has yet.
func (q Question) Mark(answer Answer) (Mark, error) {
	table, err := solver.ForRules(q.Rules())
	if err != nil {
		return Mark{}, err
	}
	if q.AsksWhere() {
		return q.markWhere(table, answer), nil
	}
	odds := table.Odds(q.Situation)
	chances := words.With{"roll": words.Percent(odds.Roll), "hold": words.Percent(odds.Hold)}
	best := "practice.roll_is_best"
	switch alike := looksAlike(odds); {
	case alike && odds.HoldIsBest():
		best = "practice.hold_is_barely_best"
	case alike:
		best = "practice.roll_is_barely_best"
	case odds.HoldIsBest():
		best = "practice.hold_is_best"
	}
	return Mark{Right: (answer != RollOn) == odds.HoldIsBest(), Best: words.New(best, chances), Reason: ReasonFor(q.Situation, odds)}, nil
}

func (q Question) markWhere(table *solver.Table, answer Answer) Mark {
	// Totals that the dice cannot make are the same play as the next one that they can.
	possible := PossibleTotals(q.Variant, q.Need())
	reached := func(total int) int {
		for total < q.Need() && !possible[total] {
			total++
		}
		return min(total, q.Need())
	}
	best := firstHold(table, q.Situation)
	best = max(best, reached(best)) // with a last turn it may be past the goal
	mark := Mark{Right: isNear(reached(int(answer)), best), Best: words.New("practice.goal_is_best", words.With{"count": best})}
	// The reason that fits the whole turn is the one at the total where habit and best play part.
	telling := q.Situation
	telling.Turn = min(usualHold(q.Rules()), best-1)
	if best < q.Need() {
		telling.Turn = best
		least, most := best, best
		for least > 1 && isNear(reached(least-1), best) {
			least--
		}
		for most < q.Need() && isNear(reached(most+1), best) {
			most++
		}
		mark.Best = words.New("practice.total_is_best", words.With{"total": best, "least": least, "most": most})
	}
	// Best has the advice, and every turning point is a close call.
	p := newPosition(telling, table)
	p.imagined = true
	mark.Reason = p.explain(table.HoldIsBest(telling))
	return mark
}

// usualHold is where most people hold: at 20, without house rules.
func usualHold(rules model.Rules) int { return ai.Medium.HoldsAt(rules) }

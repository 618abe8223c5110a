package learn

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"pig/ai/solver"
	"pig/model"
)

// clearGap is the least difference between the two moves that is fair to ask about.
const clearGap = 0.005

// picker gathers questions, none twice.
type picker struct {
	chance    *rand.Rand
	focus     Habit
	questions []Question
	taken     map[model.Situation]bool
}

func (p *picker) add(s model.Situation, source Source) {
	if !p.taken[s] {
		p.taken[s], p.questions = true, append(p.questions, Question{s, source})
	}
}

func (p *picker) shuffled() []Question {
	shuffle(p.chance, p.questions)
	return p.questions
}

// fits reports whether s is in the part of the game that the focus is on.
func (p *picker) fits(s model.Situation) bool {
	return p.focus == NoHabit || (p.focus == Endgame) == InEndgame(s)
}

// errorsIn is where seat went wrong, worst first, and at most twice at the same scores.
// A pass is left out, as its question would be another.
func errorsIn(reviewed Review, seat model.Seat, focus Habit) (situations []model.Situation) {
	moves := slices.SortedStableFunc(slices.Values(reviewed.Moves), func(a, b Move) int { return cmp.Compare(b.Cost, a.Cost) })
	asked := map[[2]int]int{}
	for _, move := range moves {
		s := move.Before.Situation()
		scores, wanted := [2]int{s.Me, s.Opp}, focus == NoHabit || HabitAt(s, move.Move.IsHold()) == focus
		if wanted && move.Seat == seat && move.Cost >= clearGap && s.Turn > 0 && asked[scores] < 2 {
			asked[scores]++
			situations = append(situations, s)
		}
	}
	return situations
}

// addErrors pairs each with a near position that has the other answer, so that no answer can be guessed.
func (p *picker) addErrors(errors []model.Situation, upTo int) {
	for _, s := range errors {
		table, err := solver.ForRules(s.Rules())
		if err != nil || p.taken[s] || len(p.questions)+2 > upTo {
			continue
		}
		p.add(s, OwnError)
		// In a race no total is worth holding, so the scores have to step back.
		for near, hold := s, !table.HoldIsBest(s); ; {
			if total, found := p.clearTotal(table, near, hold); found {
				near.Turn = total
				p.add(near, NearOwnError)
				break
			}
			if near.Me+near.Opp == 0 {
				break
			}
			if near.Opp >= near.Me {
				near.Opp = max(0, near.Opp-4)
			} else {
				near.Me = max(0, near.Me-4)
			}
		}
	}
}

// clearTotal is a turn total near s.Turn at which holding, or else rolling, is clearly better.
func (p *picker) clearTotal(table *solver.Table, s model.Situation, hold bool) (total int, found bool) {
	var totals []int
	possible, from := PossibleTotals(s.Dice, s.Goal-s.Me), s.Turn
	for turn, odds := range table.Turn(s.Me, s.Opp) {
		s.Turn = turn
		if turn > 0 && possible[turn] && odds.HoldIsBest() == hold && math.Abs(odds.Roll-odds.Hold) >= clearGap && !p.taken[s] {
			totals = append(totals, turn)
		}
	}
	if len(totals) == 0 {
		return 0, false
	}
	slices.SortStableFunc(totals, func(a, b int) int { return max(a-from, from-a) - max(b-from, from-b) })
	return totals[p.chance.IntN(min(3, len(totals)))], true
}

// addCommon fills the round with scores such as games come to. A short game has too few, so the usual one helps out.
func (p *picker) addCommon(rules model.Rules) {
	const tries = 400
	for _, goal := range []int{rules.Goal, model.DefaultGoal} {
		rules.Goal = goal
		table, err := solver.ForRules(rules)
		for try := 0; err == nil && try < tries && len(p.questions) < RoundLength && goal >= 2*usualHold; try++ {
			if s := p.commonScores(rules); p.fits(s) {
				p.addAt(table, s)
			}
		}
	}
}

// commonScores are each a few banked turns. Two players are seldom more than half the way apart.
func (p *picker) commonScores(rules model.Rules) model.Situation {
	score := func() int {
		banked := 0
		for range p.chance.IntN(rules.Goal/usualHold + 1) {
			banked += usualHold - 4 + p.chance.IntN(10)
		}
		return banked
	}
	for {
		if me, opp := score(), score(); max(me, opp) < rules.Goal-5 && max(me-opp, opp-me) <= rules.Goal*6/10 {
			return model.Situation{Me: me, Opp: opp, Goal: rules.Goal, Dice: rules.Dice}
		}
	}
}

// addAt asks at these scores whatever the round is short of: where to hold, a hold, or a roll.
func (p *picker) addAt(table *solver.Table, s model.Situation) {
	var wheres, holds, rolls int
	for _, q := range p.questions {
		switch own, err := solver.ForRules(q.Rules()); {
		case q.AsksWhere():
			wheres++
		case err == nil && own.HoldIsBest(q.Situation):
			holds++
		default:
			rolls++
		}
	}
	spans := table.Holds(s.Me, s.Opp)
	if wheres < whereQuestions {
		// Where best play soon rolls again, no one total is the answer.
		if len(spans) == 0 && s.Goal-s.Me > usualHold+Leeway || len(spans) > 0 && spans[0].To > spans[0].From+2*Leeway {
			p.add(s, CommonPosition)
		}
		return
	}
	s.Turn = usualHold
	if total, found := p.clearTotal(table, s, holds+p.chance.IntN(3)-1 < rolls); found && total <= 3*usualHold {
		s.Turn = total
		p.add(s, CommonPosition)
	}
}

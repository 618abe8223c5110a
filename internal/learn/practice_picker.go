package learn

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"pig/ai"
	"pig/ai/solver"
	"pig/model"
)

// The least differences between the two moves' chances that are asked about: a
// clear one, a small one that still shows in the figures, and any that a player has got wrong.
const (
	clearGap    = 0.005
	smallestGap = 0.001
	leastError  = 0.0001
)

// picker gathers questions, none twice.
type picker struct {
	chance    *rand.Rand
	focus     Habit
	questions []Question
	taken     map[model.Situation]bool
}

// add solves the question's game, so that no answer waits for that.
func (p *picker) add(s model.Situation, source Source) {
	if table, err := solver.ForRules(s.Rules()); err == nil && !p.taken[s] {
		q := Question{Situation: s, Source: source}
		q.Difficulty = difficultyOf(q, table, table.Odds(s))
		p.taken[s], p.questions = true, append(p.questions, q)
	}
}

func (p *picker) shuffled() []Question {
	shuffle(p.chance, p.questions)
	return p.questions
}

// fits reports whether s is in the part of the game that the focus is on.
func (p *picker) fits(s model.Situation) bool {
	return p.focus == NoHabit || (p.focus == Endgame) == ai.InEndRace(s)
}

// MakesAQuestion reports whether the move is an error that a question can show. A pass is none, as its question would be another.
func (m Move) MakesAQuestion() bool {
	s := m.Before.Situation()
	return m.Cost >= leastError && s.Turn > 0 && CanPlayFrom(s)
}

// errorsIn is where seat went wrong, worst first, and at most twice at the same scores.
func errorsIn(reviewed Review, seat model.Seat, focus Habit) (situations []model.Situation) {
	moves := slices.SortedStableFunc(slices.Values(reviewed.Moves), func(a, b Move) int { return cmp.Compare(b.Cost, a.Cost) })
	asked := map[[2]int]int{}
	for _, move := range moves {
		s := move.Before.Situation()
		scores, wanted := [2]int{s.Me, s.Opp}, focus == NoHabit || HabitAt(s, move.Move.IsHold()) == focus
		if wanted && move.Seat == seat && move.MakesAQuestion() && asked[scores] < 2 {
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
	possible, from := PossibleTotals(s.Variant, s.Goal-s.Me), s.Turn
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

package learn

import (
	"math"
	"slices"

	"pig/ai/solver"
	"pig/model"
)

// Questions are picked around this much below the player's rating, where about two answers in three are right.
const belowRating, aroundRating = 130, 150

// usualTurn is about what one banks. Common scores are made of such turns.
func usualTurn(variant model.Variant) int {
	return max(usualHold(model.Rules{Goal: model.MaxGoal, Variant: variant}), int(variant.SafePoints()))
}

// addCommonAt tries other goals where one has too few fair questions, as a short game has: the usual one, and then a race of five turns.
func (p *picker) addCommonAt(goal int, variant model.Variant, rating Rating) {
	const shortest, longest = 10, 600
	for _, goal := range slices.Compact([]int{goal, model.DefaultGoal, min(max(shortest, 5*usualTurn(variant)), longest, variant.MaxGoal())}) {
		p.addCommon(model.Rules{Goal: goal, Variant: variant}, rating)
	}
}

// questionKind is what a round has some of each of, so that no one answer serves for all.
type questionKind int

const (
	whereToHold questionKind = iota
	holdIsRight
	rollIsRight
)

// addCommon fills the round with positions such as games come to, of a difficulty that suits the rating, as far as the rules have such.
func (p *picker) addCommon(rules model.Rules, rating Rating) {
	if len(p.questions) == RoundLength || rules.Goal < 2*usualTurn(rules.Variant) {
		return
	}
	table, err := solver.ForRules(rules)
	if err != nil {
		return
	}
	candidates := p.candidates(table, rules)
	if rules.Variant.HasHouseRules() && (len(candidates[holdIsRight]) == 0 || len(candidates[rollIsRight]) == 0) {
		return // one button would be right every time
	}
	for len(p.questions) < RoundLength {
		// Some house rules have no fair question on where to hold, at any goal.
		kind := p.kindLacking(len(candidates[whereToHold]) > 0 || !rules.Variant.HasHouseRules())
		if len(candidates[kind]) == 0 {
			return
		}
		wanted := rating.Value - belowRating + aroundRating*p.chance.NormFloat64()
		chosen := slices.MinFunc(candidates[kind], func(a, b Question) int {
			return int(math.Abs(float64(a.Difficulty)-wanted) - math.Abs(float64(b.Difficulty)-wanted))
		})
		p.add(chosen.Situation, CommonPosition)
		candidates[kind] = slices.DeleteFunc(candidates[kind], func(q Question) bool { return q.Me == chosen.Me && q.Opp == chosen.Opp })
	}
}

// candidates are the fair questions at some common scores, by kind.
func (p *picker) candidates(table *solver.Table, rules model.Rules) (candidates [rollIsRight + 1][]Question) {
	const scorePairs = 300
	possible, usual := PossibleTotals(rules.Variant, rules.Goal), usualHold(rules)+int(rules.Variant.SafePoints())
	for range scorePairs {
		s := p.commonScores(rules)
		if !p.fits(s) {
			continue
		}
		highest := min(firstHold(table, s)+max(2, usual/2), max(6, 3*usual))
		for turn, odds := range table.Turn(s.Me, s.Opp) {
			s.Turn = turn
			q, kind := Question{Situation: s}, rollIsRight
			fair := possible[turn] && turn <= highest && math.Abs(odds.Roll-odds.Hold) >= smallestGap
			if q.AsksWhere() {
				kind, fair = whereToHold, hasOneTarget(table, s)
			} else if odds.HoldIsBest() {
				kind = holdIsRight
			}
			if fair && !p.taken[s] {
				q.Difficulty = difficultyOf(q, table, odds)
				candidates[kind] = append(candidates[kind], q)
			}
		}
	}
	return candidates
}

// hasOneTarget is false where best play soon rolls again, goes past the goal, holds so early that
// the leeway would take in very different answers, or needs no more than anyone would roll for.
func hasOneTarget(table *solver.Table, s model.Situation) bool {
	if spans := table.Holds(s.Me, s.Opp); len(spans) > 0 {
		from := spans[0].From
		return spans[0].To > from+2*Leeway && from < s.Goal-s.Me && from > max(4*Leeway, int(s.Variant.SafePoints()))
	}
	return s.Goal-s.Me > usualHold(s.Rules())+Leeway
}

// commonScores are each a few banked turns. Two players are seldom more than half the way apart.
func (p *picker) commonScores(rules model.Rules) model.Situation {
	turn := usualTurn(rules.Variant)
	score := func() int {
		banked := 0
		for range p.chance.IntN(rules.Goal/turn + 1) {
			banked += turn - turn/5 + p.chance.IntN(max(1, turn/2))
		}
		return banked
	}
	for {
		if me, opp := score(), score(); max(me, opp) < rules.Goal-turn/4 && max(me-opp, opp-me) <= rules.Goal*6/10 {
			return model.Situation{Me: me, Opp: opp, Goal: rules.Goal, Variant: rules.Variant}
		}
	}
}

// kindLacking is what the round is short of.
func (p *picker) kindLacking(asksWhere bool) questionKind {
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
	switch {
	case asksWhere && wheres < whereQuestions:
		return whereToHold
	case holds+p.chance.IntN(3)-1 < rolls:
		return holdIsRight
	default:
		return rollIsRight
	}
}

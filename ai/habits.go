package ai

import (
	"context"
	"math"

	"pig/ai/solver"
	"pig/internal/memo"
	"pig/model"
)

// habit is a way of playing that a person could learn: keep pace, race at the end, and want a lead before any last turns.
type habit struct {
	model.Pace
	margin int
}

// steady holds at one total, whatever the scores.
func steady(holdAt int) habit { return habit{Pace: model.Pace{HoldAt: max(1, holdAt)}} }

func (h *habit) inEndRace(s model.Situation) bool { return s.Goal-max(s.Me, s.Opp) <= h.EndRace }

// target is the turn total to hold at.
func (h *habit) target(s model.Situation) int {
	target, finish := h.HoldAt, s.Goal-s.Me
	if h.PerPoint > 0 {
		target += int(math.Floor(float64(s.Opp-s.Me)/float64(h.PerPoint) + 0.5))
	}
	if h.inEndRace(s) {
		target = finish
	}
	if h.margin > 0 && max(target, s.Turn) >= finish {
		return max(finish, s.Opp+h.margin-s.Me)
	}
	return target
}

func (h habit) policy() solver.Policy {
	return solver.Policy{Holds: func(s model.Situation) (bool, error) { return s.Turn >= h.target(s), nil }}
}

// ladder is the habits of Easy, Medium and Hard.
type ladder [Perfect]habit

// guessLadder scales that of the kind of dice by what house rules do to the break-even total.
func guessLadder(rules model.Rules) ladder {
	const usualEasy, usualMedium = 10, 20
	variant, hard := rules.Variant, habit{Pace: rules.Variant.Kind().Pace}
	if !variant.HasHouseRules() {
		return ladder{steady(usualEasy), steady(usualMedium), hard}
	}
	scale := variant.Risk().BreakEven(0) / variant.WithoutHouseRules().Risk().BreakEven(0)
	scaled := func(points int) int { return int(math.Ceil(scale * float64(points))) }
	hard.HoldAt, hard.EndRace = scaled(hard.HoldAt), scaled(hard.EndRace)
	medium := scaled(usualMedium)
	if variant.LastTurn() {
		hard.margin = hard.EndRace + int(variant.SafePoints())
	} else {
		medium = min(medium, rules.Goal/2) // where one turn can make the whole goal, that is left to Hard
	}
	return ladder{steady(medium / 2), steady(medium), hard}
}

// habitUnder is how a level plays. Under house rules the first call for Easy or Hard takes up to a few tenths of a second at goal 100.
func habitUnder(level Level, rules model.Rules) habit {
	if !rules.Variant.HasHouseRules() {
		return guessLadder(rules)[level]
	}
	return tunedHabit(levelUnder{level, model.Rules{Goal: min(rules.Goal, highestTunedGoal), Variant: rules.Variant}})
}

// highestTunedGoal also stands for all higher ones, whose duels would keep the first move waiting.
const highestTunedGoal = 300

type levelUnder struct {
	level Level
	rules model.Rules
}

var tunedHabit = memo.Of(tuneHabit)

// tuneHabit tries other habits for Easy or for Hard in exact duels with Medium, since no formula keeps every mixture in order.
// At worst the level plays like Medium.
func tuneHabit(of levelUnder) habit {
	const easyEnough = 0.4
	arena, guess := solver.Arena{Rules: of.rules}, guessLadder(of.rules)
	tuned, chance := guess[Medium], 0.5
	if of.level == Medium {
		return tuned
	}
	medium, err := arena.Prepare(context.Background(), tuned.policy(), 1)
	if err != nil {
		return guess[of.level] // no game has these rules
	}
	// try gives the level a habit if that sets it further from Medium.
	try := func(h habit) {
		player, _ := arena.Prepare(context.Background(), h.policy(), 0) // as for Medium
		duel, err := arena.Play(context.Background(), player, medium)
		if further := float64(of.level-Medium) * (duel.Mean() - chance); err == nil && further > 1e-9 {
			tuned, chance = h, duel.Mean()
		}
	}
	if of.level == Easy {
		// Where it hardly costs to hold early, Easy rolls too long.
		holdAt, safe := guess[Medium].HoldAt, int(of.rules.Variant.SafePoints())
		for _, total := range []int{holdAt / 2, holdAt / 4, 1, 2*max(holdAt, safe) + 1, 3*max(holdAt, safe) + 2} {
			if chance > easyEnough {
				try(steady(total))
			}
		}
		return tuned
	}
	hard := guess[Hard]
	try(hard)
	for _, change := range []func(*habit){
		func(h *habit) { h.EndRace /= 2 }, func(h *habit) { h.margin = h.margin * 2 / 3 },
		func(h *habit) { h.PerPoint = 0 }, func(h *habit) { h.EndRace = 0 }, func(h *habit) { h.margin /= 2 },
	} {
		changed := hard
		change(&changed)
		if changed == hard {
			continue
		}
		try(changed)
		if tuned == changed || tuned == guess[Medium] { // until one beats Medium, the changes add up
			hard = changed
		}
	}
	return tuned
}

// The rules of thumb below are the levels' own without house rules, and are known at once under any.

// InEndRace reports whether either player is so near the goal that it is time to roll for it.
func InEndRace(s model.Situation) bool { return new(guessLadder(s.Rules())[Hard]).inEndRace(s) }

// PaceTarget is the turn total to hold at by keeping pace.
func PaceTarget(s model.Situation) int { return new(guessLadder(s.Rules())[Hard]).target(s) }

// HoldsAt is the turn total at which Easy or Medium holds.
func (l Level) HoldsAt(rules model.Rules) int { return guessLadder(rules)[l].HoldAt }

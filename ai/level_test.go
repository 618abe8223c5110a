package ai

import (
	"math/rand/v2"
	"testing"

	"pig/internal/dev/recordtest"
	"pig/model"
)

func TestTheKindsOfDiceKeepTheirNumbersAtAnyGoal(t *testing.T) {
	for variant, pace := range map[model.Variant]model.Pace{
		model.Classic: {HoldAt: 21, PerPoint: 8, EndRace: 29}, model.TwoDice: {HoldAt: 20, PerPoint: 9, EndRace: 27}, model.BigPig: {HoldAt: 27, PerPoint: 7, EndRace: 40},
	} {
		for _, goal := range []int{5, 30, 100, 200} {
			rules := model.Rules{Goal: goal, Variant: variant}
			if got := (ladder{habitUnder(Easy, rules), habitUnder(Medium, rules), habitUnder(Hard, rules)}); got != (ladder{steady(10), steady(20), {Pace: pace}}) {
				t.Errorf("%v to %d: got %+v", variant, goal, got)
			}
		}
	}
}

// Where the rules leave no real choice, two levels may play alike.
func TestNoLevelLosesToTheOneBelowUnderAnyRules(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 0))
	for i := range 120 {
		rules := model.Rules{Goal: []int{2, 10, 20, 30, 50, 100}[i%6] + 100*(i/118), Variant: recordtest.RandomVariant(chance)}
		for level := Medium; level <= Perfect; level++ {
			if chances, err := duelOf(t, rules, level.Name(), (level - 1).Name()); err != nil || chances.Mean() < 0.5-1e-9 {
				t.Errorf("%v to %d: %s wins %.4f, %v", rules.Variant, rules.Goal, level.Name(), chances.Mean(), err)
			}
		}
	}
}

func TestUnderTheNamedSetsEachLevelIsClearlyStronger(t *testing.T) {
	for _, rules := range []model.Rules{{Goal: 100, Variant: model.GreedyPig}, {Goal: 10, Variant: model.Piglet}} {
		for level, least := range map[Level]float64{Medium: 0.6, Hard: 0.53, Perfect: 0.505} {
			if chances, err := duelOf(t, rules, level.Name(), (level - 1).Name()); err != nil || chances.Mean() < least {
				t.Errorf("%v: %s wins %.4f, %v", rules.Variant, level.Name(), chances.Mean(), err)
			}
		}
	}
}

func TestUnderHouseRulesALevelGoesByItsNameAndAHoldAtStaysOne(t *testing.T) {
	for typed, want := range map[string][2]string{"easy": {"hold-at-10", "easy"}, "hold-at-10": {"hold-at-10", "turn >= 10"}, "hold-at-7": {"hold-at-7", "hold-at-7"}} {
		for i, variant := range []model.Variant{model.BigPig, model.Piglet} {
			if got := InGame(AsTyped(typed, variant), variant); got != want[i] {
				t.Errorf("%s with %v: got %s", typed, variant, got)
			}
		}
	}
}

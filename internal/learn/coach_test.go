package learn

import (
	"testing"

	"pig/model"
)

func TestTheCoachKnowsOnlyUnfinishedGamesUnderTheRulesThatItStudied(t *testing.T) {
	var c Coach
	study := func(rules model.Rules) { c.Study(rules, func(work func() func()) { work()() }, func() {}) }
	study(model.Rules{Goal: 10, Variant: model.BigPig})
	for s, want := range map[model.Situation]bool{
		{Goal: 10, Variant: model.BigPig}: true, {Goal: 10}: false, {Goal: 11, Variant: model.BigPig}: false, {Opp: 14, Goal: 10, Variant: model.BigPig}: false,
	} {
		if _, known := c.Odds(s); known != want {
			t.Errorf("%+v: known is %v", s, known)
		}
	}
	study(model.Rules{Goal: 10}.WithSeats(3))
	if _, known := c.Odds(model.Situation{Goal: 10}); known {
		t.Error("it gave odds for three players")
	}
}

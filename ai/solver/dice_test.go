package solver

import (
	"errors"
	"math"
	"testing"

	"pig/model"
)

func tableWith(t testing.TB, dice model.Variant, goal int) *Table {
	t.Helper()
	table, err := ForRules(model.Rules{Goal: goal, Variant: dice})
	if err != nil {
		t.Fatal(err)
	}
	return table
}

func TestTheTwoDiceGamesMatchTheReferenceValues(t *testing.T) {
	for at, want := range map[[3]int][4]float64{
		{0, 0, 0}:    {0.5195588938612, 0.4804411061388, 0.5359630705340, 0.4640369294660},
		{0, 0, 20}:   {0.5760108496254, 0.5756520140479, 0.5963171722358, 0.5830888106677},
		{0, 0, 28}:   {0.6066353674040, 0.6180067136439, 0.6311750168531, 0.6335149861166},
		{20, 85, 30}: {0.1640792152021, 0.1521709067951, 0.2292988909385, 0.1389236691955},
		{90, 20, 4}:  {0.9572049477910, 0.9429791032837, 0.9660622105209, 0.9013382355015},
		{99, 99, 0}:  {0.7613802969881, 0.2386197030119, 0.7826086956522, 0.2173913043478},
	} {
		for i, dice := range []model.Variant{model.TwoDice, model.BigPig} {
			got := tableWith(t, dice, 100).Odds(model.Situation{Me: at[0], Opp: at[1], Turn: at[2], Goal: 100, Variant: dice})
			if !near(got.Roll, want[2*i], 1e-12) || !near(got.Hold, want[2*i+1], 1e-12) {
				t.Errorf("%v at %v: got %+v, want %v", dice, at, got, want[2*i:][:2])
			}
		}
	}
	for dice, want := range map[model.Variant]int{model.TwoDice: 253_892, model.BigPig: 357_227} {
		table, rolls := tableWith(t, dice, 100), 505_000
		for i := range 100 * 100 {
			for _, span := range table.Holds(i/100, i%100) {
				rolls -= span.To - span.From + 1
			}
		}
		if rolls != want {
			t.Errorf("%v rolls in %d positions, want %d", dice, rolls, want)
		}
	}
}

func TestRollingOnPastTheGoalRisksTheBankedScoreToo(t *testing.T) {
	table := tableWith(t, model.TwoDice, 100)
	replying := func(opp int) float64 { return table.Odds(model.Situation{Me: 50, Opp: opp}).Best() }
	want := (25 + 10*(1-replying(90)) + (1 - replying(0))) / 36
	if got := table.Odds(model.Situation{Me: 90, Opp: 50, Turn: 12, Goal: 100}); !near(got.Roll, want, 1e-13) || got.Hold != 1 {
		t.Errorf("got %+v, want %v", got, want)
	}
}

// The solver never passes, so that must be right even where most is banked.
func TestPassingIsNeverBetterAtTheHighestTwoDiceGoal(t *testing.T) {
	goal := model.TwoDice.MaxGoal()
	table := tableWith(t, model.TwoDice, goal)
	for me := range goal {
		for opp := range goal {
			if odds := table.Odds(model.Situation{Me: me, Opp: opp, Goal: goal}); odds.HoldIsBest() {
				t.Fatalf("at %d-%d: %+v", me, opp, odds)
			}
		}
	}
}

func TestAHeadStartOfFourEvensTheGame(t *testing.T) {
	rules := model.Rules{Goal: 100, HeadStarts: [model.MaxSeats]int{0, 4}}
	table, err := ForRules(rules)
	if err != nil {
		t.Fatal(err)
	}
	start, _ := model.Start(rules, 0)
	if got := table.Chance(start, 0); !near(got, 0.5015947430469, 1e-12) {
		t.Errorf("got %v", got)
	}
}

func TestRulesThatCannotBeServedAreRefused(t *testing.T) {
	three := model.Rules{Goal: 100}.WithSeats(3)
	_, solving := ForRules(three)
	_, dueling := Arena{Rules: three}.Duel(t.Context(), holdAtTotal(20), holdAtTotal(20))
	_, replying := bestReply(t.Context(), Arena{Rules: three}, holdAtTotal(20))
	for _, err := range []error{solving, dueling, replying} {
		if !errors.Is(err, ErrTooManySeats) {
			t.Errorf("three seats: got %v", err)
		}
	}
	for _, rules := range []model.Rules{three, {Goal: 100, Variant: model.BigPig}, {Goal: 50}} {
		if start, _ := model.Start(rules, 0); !math.IsNaN(tableFor(t, 100).Chance(start, 0)) {
			t.Errorf("the classic table to 100 gave a chance under %+v", rules)
		}
	}
}

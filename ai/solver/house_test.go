package solver

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pig/internal/dev/recordtest"
	"pig/model"
)

// mixtures are the same for each seed.
func mixtures(seed uint64, count int) (variants []model.Variant) {
	chance := rand.New(rand.NewPCG(seed, 0))
	for range count {
		variants = append(variants, recordtest.RandomVariant(chance))
	}
	return variants
}

// furthestRoll is the least room past the goal that holds every roll of perfect play, which is all that the textbook needs.
func furthestRoll(table *Table) (overshoot int) {
	if !table.grid.dice.variant.LastTurn() {
		return 0
	}
	for me := range table.goal {
		for opp := range table.goal {
			holds := table.Holds(me, opp)
			overshoot = max(overshoot, me+max(holds[len(holds)-1].From, len(table.grid.dice.opening()))-table.goal)
		}
	}
	return overshoot
}

func TestHouseRulesMatchTheReferenceValues(t *testing.T) {
	for text, want := range map[string][3]float64{
		"bad 2":                  {0.5298235486063, 0.6222969684599, 0.6232082408491},
		"bad 1 6":                {0.5187415066180, 0.6603310650360, 0.7125772631552},
		"sides 10":               {0.5454297251232, 0.5832279613358, 0.5413106203891},
		"bad 2, safe 2":          {0.5455229066627, 0.6202572393426, 0.6214366690914},
		"last turn":              {0.5279523237497, 0.6094023032005, 0.6092388466327},
		"big-pig, bad 3, safe 1": {0.5491159254128, 0.5917187229312, 0.5826917113988},
		"two-dice, bad 6":        {0.5140221351868, 0.5720255459714, 0.5786764722053},
	} {
		table := tableWith(t, recordtest.Variant(text), 100)
		start, twenty := table.Odds(model.Situation{}), table.Odds(model.Situation{Turn: 20})
		if !near(start.Roll, want[0], 1e-12) || !near(twenty.Roll, want[1], 1e-12) || !near(twenty.Hold, want[2], 1e-12) {
			t.Errorf("%s: got %+v and %+v, want %v", text, start, twenty, want)
		}
	}
	lastTurn := tableWith(t, recordtest.Variant("last turn"), 100)
	past, chasing := lastTurn.Odds(model.Situation{Me: 90, Opp: 90, Turn: 22}), lastTurn.Odds(model.Situation{Me: 80, Opp: 104})
	if !near(past.Roll, 0.6812457550037, 1e-12) || !near(past.Hold, 0.6721260499056, 1e-12) || !near(chasing.Roll, 0.2996356176943, 1e-12) || chasing.Hold != 0 {
		t.Errorf("with a last turn: got %+v and %+v", past, chasing)
	}
	for goal, want := range map[int]float64{2: 4.0 / 7, 10: 0.5224794079488} {
		if got := tableWith(t, model.Piglet, goal).Odds(model.Situation{}).Roll; !near(got, want, 1e-12) {
			t.Errorf("Piglet to %d: got %v", goal, got)
		}
	}
}

// The textbook has more room past the goal than the solver, so this checks the solver's bound too.
func TestAnyMixtureMatchesValueIteration(t *testing.T) {
	for i, variant := range mixtures(1, 80) {
		rules := model.Rules{Goal: 2 + i%13, Variant: variant}
		if variant.Risk().BreakEven(0) < 3 { // such games have very many turns, and the textbook takes a sweep for each
			rules.Goal = min(rules.Goal, 6)
		}
		table := &Table{rules.Goal, solved(t, variant, rules.Goal)}
		book := solveByTextbook(rules, table.grid.dice.overshoot*5/4, 1e-14)
		for pair := range rules.Goal * rules.Goal {
			me, opp := pair/rules.Goal, pair%rules.Goal
			for turn := 0; me+turn < book.totals; turn += 1 + turn/16 {
				s := model.Situation{Me: me, Opp: opp, Turn: turn, Goal: rules.Goal, Variant: variant}
				got := table.Odds(s)
				if roll, hold := book.odds(book, me, opp, turn, s.SafeLeft()); !near(got.Roll, roll, 1e-11) || !near(got.Hold, hold, 1e-11) {
					t.Fatalf("%+v: got %+v, want %v and %v", s, got, roll, hold)
				}
			}
		}
	}
}

// This goes by the model's own rules, through safe throws and last turns: a roll is worth the mean of what its throws lead to.
func TestOddsAgreeWithWhatEachMoveLeadsToInTheModel(t *testing.T) {
	chance := rand.New(rand.NewPCG(2, 0))
	for _, variant := range mixtures(2, 80) {
		rules := model.Rules{Goal: 2 + chance.IntN(60), Variant: variant}
		table, throws := tableWith(t, variant, rules.Goal), slices.Collect(variant.Throws(false))
		position, _ := model.Start(rules, 0)
		for over, moves := false, 0; !over && moves < 300; moves++ {
			seat, odds, roll := position.Current(), table.Odds(position.Situation()), 0.0
			for _, throw := range throws {
				roll += table.Chance(recordtest.Must(position.Apply(seat, throw.Move)), seat) / float64(len(throws))
			}
			held := recordtest.Must(position.Apply(seat, model.Hold()))
			if !near(odds.Roll, roll, 1e-12) || !near(odds.Hold, table.Chance(held, seat), 1e-12) {
				t.Fatalf("%+v: got %+v, want %v and %v", position.Situation(), odds, roll, table.Chance(held, seat))
			}
			if odds.HoldIsBest() != table.HoldIsBest(position.Situation()) && math.Abs(odds.Roll-odds.Hold) > 1e-13 {
				t.Fatalf("%+v: the look-up differs from %+v", position.Situation(), odds)
			}
			if odds.HoldIsBest() == (chance.IntN(8) > 0) {
				position = held
			} else {
				position = recordtest.Must(position.Apply(seat, throws[chance.IntN(len(throws))].Move))
			}
			_, over = position.Winner()
		}
	}
}

// A plain sweep from the end of each turn has none of the solver's short cuts, and a duel knows only the decisions.
func TestLongGamesOfAnyMixtureSatisfyTheirEquations(t *testing.T) {
	for i, variant := range mixtures(3, 40) {
		rules := model.Rules{Goal: []int{100, 60, 150}[i%3], Variant: variant}
		table := tableWith(t, variant, rules.Goal)
		for pair := 0; pair < rules.Goal*rules.Goal; pair += 7 {
			me, opp := pair/rules.Goal, pair%rules.Goal
			if mine, theirs := table.Odds(model.Situation{Me: me, Opp: opp}), table.Odds(model.Situation{Me: opp, Opp: me}); !near(mine.Roll, 1-theirs.Hold, 1e-12) {
				t.Fatalf("%+v at %d-%d: %+v, but the opponent has %+v", rules, me, opp, mine, theirs)
			}
		}
		perfect := policyOf(table.HoldIsBest)
		got, err := Arena{Rules: rules}.Duel(t.Context(), perfect, perfect)
		if want := table.Odds(model.Situation{}).Roll; err != nil || !near(got.First, want, 1e-12) {
			t.Errorf("%+v: got %v, %v; want %v", rules, got, err, want)
		}
	}
}

func TestPerfectPlayHoldsWellShortOfTheOvershoot(t *testing.T) {
	for _, variant := range append(mixtures(4, 40), recordtest.Variant("sides 20, safe 3, last turn")) {
		table := tableWith(t, variant, 50)
		if dice := table.grid.dice; variant.LastTurn() && (furthestRoll(table) > dice.overshoot-dice.reach || dice.overshoot > model.MaxOvershoot) {
			t.Errorf("%v rolls %d past the goal, with room for %d", variant, furthestRoll(table), dice.overshoot)
		}
	}
}

// A trailing player's chance is below the smallest float64 here.
func TestDiceThatHardlyEverScoreStillGiveChances(t *testing.T) {
	rules := model.Rules{Goal: 400, Variant: recordtest.Variant("sides 20, bad 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20")}
	table := tableWith(t, rules.Variant, rules.Goal)
	if opening := table.Odds(model.Situation{}).Roll; !near(opening, 0.5, 0.01) || !table.HoldIsBest(model.Situation{Me: 390, Turn: 1, Goal: 400}) {
		t.Errorf("the first player wins %v, and far ahead holds on %v", opening, table.Holds(390, 0))
	}
	if got, err := (Arena{Rules: rules}).Duel(t.Context(), holdAtTotal(400), holdAtTotal(1)); err != nil || got.Mean() > 1e-11 {
		t.Errorf("got %v, %v", got, err)
	}
	if _, err := (Arena{Rules: rules}).Duel(t.Context(), holdAtTotal(400), holdAtTotal(399)); !errors.Is(err, errNeverBanks) {
		t.Errorf("got %v", err)
	}
}

func TestTheCacheKeepsOnlyWhatFits(t *testing.T) {
	gridCaches.Purge()
	for bad := range model.Face(model.UsualSides) {
		tableWith(t, recordtest.Must(model.Spec{Bad: []model.Face{bad + 1}}.Variant()), model.MaxGoal)
	}
	kept := 0
	for _, cache := range gridCaches.Values() {
		kept += len(cache.largest.Load().chances)
	}
	if kept > mostChances || kept < mostChances/2 || gridCaches.Contains(model.Rules{}) {
		t.Errorf("it keeps %d chances, for %v", kept, gridCaches.Keys())
	}
}

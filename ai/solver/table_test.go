package solver

import (
	"crypto/sha256"
	"fmt"
	"math"
	"slices"
	"sync"
	"testing"

	"pig/model"
)

func tableFor(t testing.TB, goal int) *Table {
	t.Helper()
	table, err := ForRules(model.Rules{Goal: goal})
	if err != nil {
		t.Fatal(err)
	}
	return table
}

func solved(t testing.TB, dice model.Variant, goal int) *grid {
	t.Helper()
	g, err := solve(newThrows(dice), goal)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func withEveryDice(goals ...int) (all []model.Rules) {
	for _, dice := range model.Kinds() {
		for _, goal := range goals {
			all = append(all, model.Rules{Goal: min(goal, dice.MaxGoal()), Variant: dice})
		}
	}
	return all
}

func near(a, b, tolerance float64) bool { return math.Abs(a-b) <= tolerance }

func TestOddsMatchTheReferenceValues(t *testing.T) {
	table := tableFor(t, 100)
	for _, want := range []struct {
		me, opp, turn int
		roll, hold    float64
	}{
		{0, 0, 0, 0.5305927252737, 0.4694072747263},
		{0, 0, 20, 0.6198776699509, 0.6192568508626},
		{0, 0, 21, 0.6262460060165, 0.6269386361451},
		{41, 49, 22, 0.6012742530111, 0.6023047021448},
		{41, 49, 27, 0.6555819940719, 0.6553649555786},
		{0, 99, 50, 0.0989363349186, 0.0190497995713},
		{99, 99, 0, 6.0 / 7, 1.0 / 7},
		{99, 99, 2, (5 + 1.0/7) / 6, 1},
		{99, 99, 5000, (5 + 1.0/7) / 6, 1},
	} {
		got := table.Odds(model.Situation{Me: want.me, Opp: want.opp, Turn: want.turn, Goal: 100})
		if !near(got.Roll, want.roll, 1e-12) || !near(got.Hold, want.hold, 1e-12) || got.HoldIsBest() != (want.hold > want.roll) {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

// The signature proves that a change to the solver changed no decision.
func TestEveryDecisionMatchesTheSignature(t *testing.T) {
	table := tableFor(t, 100)
	var letters []byte
	rolls, closest := 0, 1.0
	for me := range 100 {
		for opp := range 100 {
			for _, odds := range table.Turn(me, opp) {
				closest = min(closest, math.Abs(odds.Roll-odds.Hold))
				if odds.HoldIsBest() {
					letters = append(letters, 'H')
				} else {
					letters = append(letters, 'R')
					rolls++
				}
			}
		}
	}
	const signature = "f59e7794e23366a77a400e03d02149e4267d1476680cf276570760b265e32e40"
	if got := fmt.Sprintf("%x", sha256.Sum256(letters)); got != signature {
		t.Errorf("the signature is %s", got)
	}
	if len(letters) != 505_000 || rolls != 281_205 || !near(closest, 2.7e-8, 0.05e-8) {
		t.Errorf("%d rolls in %d positions; the closest decision differs by %g", rolls, len(letters), closest)
	}
}

func TestSmallGoalsMatchValueIteration(t *testing.T) {
	for _, rules := range withEveryDice(2, 3, 7, 30) {
		goal := rules.Goal
		table, book := &Table{goal, solved(t, rules.Variant, goal)}, solveByTextbook(rules, 0, 1e-15)
		for me := range goal {
			for opp := range goal {
				for turn, got := range table.Turn(me, opp) {
					if roll, hold := book.odds(book, me, opp, turn, 0); !near(got.Roll, roll, 1e-13) || !near(got.Hold, hold, 1e-13) {
						t.Fatalf("%+v at %d, %d, %d: got %+v, want %v and %v", rules, me, opp, turn, got, roll, hold)
					}
				}
			}
		}
	}
}

// Value iteration is out of reach here, but the equations have one solution,
// and a sweep from the goal checks them without the solver's short cuts. The
// largest grid contains that of every other goal.
func TestTheLargestGoalSatisfiesItsEquationsToTheLastDigits(t *testing.T) {
	for _, dice := range model.Kinds() {
		satisfiesItsEquations(t, tableWith(t, dice, dice.MaxGoal()).grid)
	}
}

func satisfiesItsEquations(t *testing.T, g *grid) {
	t.Helper()
	var sweeps planner
	for need := 1; need <= g.size; need++ {
		for oppNeed := 1 + need%29; oppNeed <= g.size; oppNeed += 29 {
			turn := g.turn(need, oppNeed)
			want := 1 - lead(need, oppNeed) - lead(oppNeed, need) - turn.afterLoss + sweeps.plan(&turn, 0).gain
			if got := g.row(need)[oppNeed]; !near(got, want, 1e-13*math.Abs(want)) {
				t.Fatalf("needing %d against %d: got %g, want %g", need, oppNeed, got, want)
			}
		}
	}
}

func TestPerfectPlayCanRollAgainAfterHolding(t *testing.T) {
	table := tableFor(t, 100)
	if got := table.Holds(41, 49); len(got) < 1 || got[0] != (Span{From: 22, To: 26}) {
		t.Errorf("at 41-49 it holds on %v", got)
	}
	if got := table.Holds(0, 99); len(got) != 0 {
		t.Errorf("at 0-99 it holds on %v", got)
	}
}

func TestEveryWayToAskGivesTheSameDecision(t *testing.T) {
	for _, rules := range withEveryDice(2, 70, model.MaxGoal) {
		goal, stride := rules.Goal, 1+rules.Goal/100*7
		table := tableWith(t, rules.Variant, goal)
		for me := 0; me < goal; me += stride {
			for opp := goal - 1; opp >= 0; opp -= stride {
				spans := table.Holds(me, opp)
				for turn, odds := range table.Turn(me, opp) {
					s := model.Situation{Me: me, Opp: opp, Turn: turn, Goal: goal}
					inSpan := slices.ContainsFunc(spans, func(span Span) bool { return span.From <= turn && turn <= span.To })
					if inSpan != odds.HoldIsBest() || inSpan != table.HoldIsBest(s) {
						t.Fatalf("%+v: odds %+v, spans %v, look-up %v", s, odds, spans, table.HoldIsBest(s))
					}
				}
			}
		}
	}
}

func TestPlayStaysSensibleWhenBothChancesRoundToOne(t *testing.T) {
	table := tableFor(t, model.MaxGoal)
	for turn, hold := range map[int]bool{0: false, 2: false, 20: true} {
		odds := table.Odds(model.Situation{Me: 965, Turn: turn, Goal: model.MaxGoal})
		if odds.Roll != 1 || odds.Hold != 1 || odds.HoldIsBest() != hold {
			t.Errorf("965-0 with %d at stake: %+v", turn, odds)
		}
	}
}

func TestChanceIsKnownForBothSeatsAndAfterTheEnd(t *testing.T) {
	table := tableFor(t, 2)
	for letters, want := range map[string]float64{"": 1.0 / 7, "1": 6.0 / 7, "2": 0, "2H": 0, "12H": 1} {
		moves, _ := model.Classic.ParseMoves(letters)
		replay, err := model.Record{Rules: model.Rules{Goal: 2}, First: 1, Moves: moves}.Replay()
		if err != nil {
			t.Fatal(err)
		}
		if a, b := table.Chance(replay.End, 0), table.Chance(replay.End, 1); !near(a, want, 1e-14) || !near(b, 1-want, 1e-14) {
			t.Errorf("after %q: got %v and %v, want %v for seat 0", letters, a, b, want)
		}
	}
}

func TestAGoalOutOfRangeIsRefused(t *testing.T) {
	for _, goal := range []int{-1, 1, 1001} {
		if _, err := ForRules(model.Rules{Goal: goal}); err == nil {
			t.Errorf("goal %d was solved", goal)
		}
	}
}

func TestCallersAtOnceShareOneSolve(t *testing.T) {
	gridCaches.Purge()
	tables := make([]*Table, 8)
	var callers sync.WaitGroup
	for i := range tables {
		callers.Go(func() {
			tables[i], _ = ForRules(model.Rules{Goal: 150})
			tables[i].Holds(0, 0)
		})
	}
	callers.Wait()
	for _, table := range append(tables, tableFor(t, 20)) {
		if table.grid != tables[0].grid {
			t.Fatal("the game was solved twice")
		}
	}
}

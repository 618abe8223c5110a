package ai

import (
	"errors"
	"math"
	"strings"
	"testing"

	"pig/ai/solver"
	"pig/model"
)

func duelsOf(t *testing.T, texts ...string) ([]Duel, error) {
	t.Helper()
	duelists, err := ParseDuelists(texts...)
	if err != nil {
		return nil, err
	}
	return RoundRobin(t.Context(), solver.Match{Rules: model.Rules{Goal: 100}}, duelists)
}

func chancesAre(got solver.Chances, first, second float64) bool {
	return math.Abs(got.First-first) < 1e-10 && math.Abs(got.Second-second) < 1e-10
}

func TestDuelsMatchTheReferenceValuesFromBothSides(t *testing.T) {
	for _, want := range []struct {
		a, b          string
		first, second float64
	}{
		{"optimal", "hold-at-10", 0.7303778821, 0.6718786493},
		{"optimal", "hold-at-20", 0.5714984303, 0.5083420645},
		{"optimal", "hold-at-25", 0.5512738331, 0.4908647257},
		{"optimal", "keep-pace", 0.5350527369, 0.4741666669},
		{"hold-at-20", "hold-at-20", 0.5346983262, 0.4653016738},
		{"best-reply", "hold-at-20", 0.5873676212, 0.5223819724},
		{"rolls >= 5", "medium", 0.5125345118, 0.4430794824},
		{"turn >= 21 + (opp - me) // 8", "Hold at 20", 0.5430252620, 0.4754201213},
		{"optimal", "optimal", 0.5305927253, 0.4694072747},
		{"optimal", "max(me, opp) < goal - 29 && turn >= 21 + floor((opp - me) / 8 + 0.5)", 0.5350527369, 0.4741666669},
	} {
		if got, err := duelsOf(t, want.a, want.b); err != nil || !chancesAre(got[0].Chances, want.first, want.second) {
			t.Errorf("got %v, %v; want %v", got, err, want)
		}
		if got, err := duelsOf(t, want.b, want.a); err != nil || !chancesAre(got[0].Chances, 1-want.second, 1-want.first) {
			t.Errorf("swapped: got %v, %v; want the opposite of %v", got, err, want)
		}
	}
}

func TestTheLadderKeepsItsOrderWithEveryKindOfDice(t *testing.T) {
	ladder, err := ParseDuelists("perfect", "hard", "medium", "easy")
	if err != nil {
		t.Fatal(err)
	}
	for _, dice := range model.AllDice() {
		duels, err := RoundRobin(t.Context(), solver.Match{Rules: model.Rules{Goal: 100, Dice: dice}}, ladder)
		if err != nil {
			t.Fatal(err)
		}
		for _, duel := range duels {
			if duel.Mean() < 0.502 {
				t.Errorf("with %v, %v beats %v in only %.4f of games", dice, ladder[duel.A], ladder[duel.B], duel.Mean())
			}
		}
	}
}

func TestAHeadStartStaysWithItsSideAgainstTheBestReply(t *testing.T) {
	match := solver.Match{Rules: model.Rules{Goal: 100, HeadStarts: [model.MaxSeats]int{0, 4}}}
	for _, texts := range [][]string{{"optimal", "best-reply"}, {"best-reply", "optimal"}} {
		sides, _ := ParseDuelists(texts...)
		if got, err := RoundRobin(t.Context(), match, sides); err != nil || math.Abs(got[0].First-0.5015947430469) > 1e-11 {
			t.Errorf("%v: got %v, %v", texts, got, err)
		}
	}
}

func TestARoundRobinGivesWhatEachDuelGivesAlone(t *testing.T) {
	texts := []string{"optimal", "hold-at-70", "best-reply", "keep-pace"}
	duels, err := duelsOf(t, texts...)
	if err != nil || len(duels) != 6 {
		t.Fatalf("got %v, %v", duels, err)
	}
	for _, duel := range duels {
		if alone, err := duelsOf(t, texts[duel.A], texts[duel.B]); err != nil || alone[0].Chances != duel.Chances {
			t.Errorf("%v, but alone %v, %v", duel, alone, err)
		}
	}
}

func TestADuelRefusesAFailingRuleWithThePosition(t *testing.T) {
	for _, other := range []string{"hold-at-20", "best-reply"} {
		_, err := duelsOf(t, "turn >= 20 + 5 % (opp - 20)", other)
		if err == nil || !strings.Contains(err.Error(), "opp=20, turn=0") {
			t.Errorf("against %s: got %v", other, err)
		}
	}
}

func TestADuelRefusesWhatCannotBePlayed(t *testing.T) {
	if _, err := duelsOf(t, "hold-at-0", "true"); !errors.Is(err, solver.ErrEndless) {
		t.Errorf("two who never roll: got %v", err)
	}
	if _, err := duelsOf(t, "best-reply", "optimal", "best-reply"); !errors.Is(err, errTwoReplies) {
		t.Errorf("two best replies: got %v", err)
	}
}

func TestPerfectChanceIsAgainstAComputerThatAlwaysRollsOnce(t *testing.T) {
	once, err := duelsOf(t, "optimal", "hold-at-2")
	if err != nil {
		t.Fatal(err)
	}
	for opponent, want := range map[string]solver.Chances{
		"hold-at-20":         {First: 0.5714984303, Second: 0.5083420645},
		"hold-at-0":          once[0].Chances,
		"1 % (me - me) == 0": once[0].Chances,
	} {
		for range 2 {
			if first, second, err := PerfectChance(opponent, 100); err != nil || !chancesAre(want, first, second) {
				t.Errorf("%s: got %v, %v, %v; want %v", opponent, first, second, err, want)
			}
		}
	}
}

func TestPerfectChanceRefusesABadOpponentOrGoal(t *testing.T) {
	for opponent, goal := range map[string]int{"oink": 100, "optimal": 1} {
		if _, _, err := PerfectChance(opponent, goal); err == nil {
			t.Errorf("%s to %d was accepted", opponent, goal)
		}
	}
}

package ai

import (
	"math"
	"strings"
	"testing"

	"pig/ai/solver"
	"pig/model"
)

func duelOf(t testing.TB, rules model.Rules, texts ...string) (solver.Chances, error) {
	t.Helper()
	match := solver.Arena{Rules: rules}
	var players [2]*solver.Player
	for seat, text := range texts {
		if IsBestReply(text) {
			continue
		}
		policy, err := ParsePolicy(text)
		if err == nil {
			players[seat], err = match.Prepare(t.Context(), policy, model.Seat(seat))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return match.Play(t.Context(), players[0], players[1])
}

var usual = model.Rules{Goal: 100}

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
		{"turn >= 25 or me >= 85", "medium", 0.5344998882, 0.4710874639},
		{"turn >= 20 + (opp - me) % 8", "medium", 0.5251833905, 0.4607105690},
		{"let n = min(20, (goal - me) / 2); turn >= 20 or turn == n", "medium", 0.5245730362, 0.4553653812},
		{"turn >= 20 or turn == min(20, (goal - me) / 2)", "medium", 0.5245730362, 0.4553653812},
		{"optimal", "optimal", 0.5305927253, 0.4694072747},
		{"optimal", "max(me, opp) < goal - 29 && turn >= 21 + floor((opp - me) / 8 + 0.5)", 0.5350527369, 0.4741666669},
	} {
		if got, err := duelOf(t, usual, want.a, want.b); err != nil || !chancesAre(got, want.first, want.second) {
			t.Errorf("got %v, %v; want %v", got, err, want)
		}
		if got, err := duelOf(t, usual, want.b, want.a); err != nil || !chancesAre(got, 1-want.second, 1-want.first) {
			t.Errorf("swapped: got %v, %v; want the opposite of %v", got, err, want)
		}
	}
}

func TestTheLadderKeepsItsOrderWithEveryKindOfDice(t *testing.T) {
	ladder := []string{"perfect", "hard", "medium", "easy"}
	for _, dice := range model.Kinds() {
		for i, stronger := range ladder {
			for _, weaker := range ladder[i+1:] {
				if got, err := duelOf(t, model.Rules{Goal: 100, Variant: dice}, stronger, weaker); err != nil || got.Mean() < 0.502 {
					t.Errorf("with %v, %v beats %v in only %.4f of games: %v", dice, stronger, weaker, got.Mean(), err)
				}
			}
		}
	}
}

func TestAHeadStartStaysWithItsSideAgainstTheBestReply(t *testing.T) {
	rules := model.Rules{Goal: 100, HeadStarts: [model.MaxSeats]int{0, 4}}
	for _, texts := range [][]string{{"optimal", "best-reply"}, {"best-reply", "optimal"}} {
		if got, err := duelOf(t, rules, texts...); err != nil || math.Abs(got.First-0.5015947430469) > 1e-11 {
			t.Errorf("%v: got %v, %v", texts, got, err)
		}
	}
}

func TestADuelRefusesAFailingRuleWithThePosition(t *testing.T) {
	for _, other := range []string{"hold-at-20", "best-reply"} {
		_, err := duelOf(t, usual, "turn >= 20 + 5 % (opp - 20)", other)
		if err == nil || !strings.Contains(err.Error(), "opp=20, turn=2") {
			t.Errorf("against %s: got %v", other, err)
		}
	}
}

func TestPerfectChancesAreAgainstTheComputerAsItPlays(t *testing.T) {
	once, err := duelOf(t, usual, "optimal", "hold-at-2")
	if err != nil {
		t.Fatal(err)
	}
	for opponent, want := range map[string]solver.Chances{
		"hold-at-20":         {First: 0.5714984303, Second: 0.5083420645},
		"hold-at-0":          once,
		"1 % (me - me) == 0": once,
	} {
		for range 2 {
			if got, err := PerfectChances(opponent, usual); err != nil || !chancesAre(got, want.First, want.Second) {
				t.Errorf("%s: got %v, %v; want %v", opponent, got, err, want)
			}
		}
	}
}

func TestPerfectChancesRefuseABadOpponentOrGoal(t *testing.T) {
	for opponent, goal := range map[string]int{"oink": 100, "optimal": 1} {
		if _, err := PerfectChances(opponent, model.Rules{Goal: goal}); err == nil {
			t.Errorf("%s to %d was accepted", opponent, goal)
		}
	}
}

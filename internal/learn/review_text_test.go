package learn

import (
	"strings"
	"testing"

	"pig/ai/solver"
	"pig/model"
)

func TestChancesArePrintedToATenthAndZeroHasNoSign(t *testing.T) {
	for p, want := range map[float64]string{0.5306: "53.1% +53.1%", 1: "100.0% +100.0%", -0.11: "-11.0% -11.0%", -0.0004: "0.0% 0.0%", 0.0004: "0.0% 0.0%"} {
		if got := Percent(p) + " " + SignedPercent(p); got != want {
			t.Errorf("%v: got %s, want %s", p, got, want)
		}
	}
}

func TestTheSentenceFitsTheGame(t *testing.T) {
	for want, r := range map[string]Review{
		"Your choices cost you 6% of win chance; the dice cost you 41%":          {Errors: [2]float64{0.5, 0.06}, Luck: [2]float64{0.11, -0.3}},
		"Your choices cost you 0.4% of win chance; the dice gave you 20%":        {Errors: [2]float64{0, 0.004}, Luck: [2]float64{-0.3, -0.1}},
		"Your choices cost you less than 0.1% of win chance; the dice were even": {Errors: [2]float64{0, 1e-6}, Luck: [2]float64{0.2, 0.2}},
		"You made no errors; the dice cost you 53% of win chance":                {Luck: [2]float64{0.53, 0}},
	} {
		r.Moves = make([]Move, 1)
		if got := r.Sentence(1); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if got := (Review{}).Sentence(0); !strings.Contains(got, "No move") {
		t.Errorf("without moves: %q", got)
	}
}

func TestTheHintGivesTheReasonThatFitsThePosition(t *testing.T) {
	table, err := solver.ForRules(model.Rules{Goal: 100})
	if err != nil {
		t.Fatal(err)
	}
	s := model.Situation{Me: 61, Opp: 27, Turn: 20, Goal: 100}
	if got := ReasonFor(s, table.Odds(s)).String(); !strings.Contains(got, "a lead of 54 points") || !strings.Contains(got, "hold at") {
		t.Errorf("got %q", got)
	}
}

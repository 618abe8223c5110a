package review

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
	table, err := solver.For(100)
	if err != nil {
		t.Fatal(err)
	}
	for at, want := range map[[3]int]string{
		{90, 95, 10}: "Holding now wins",
		{0, 99, 0}:   "nothing at stake",
		{0, 0, 8}:    "worth risking your 8 points",
		{0, 0, 20}:   "close call, but one more roll",
		{0, 0, 21}:   "close call, but keeping your 21",
		{0, 0, 30}:   "30 points are too many",
		{61, 27, 20}: "54 points ahead",
		{4, 68, 28}:  "64 points behind",
		{0, 99, 50}:  "needs only 1 point and",
		{77, 34, 12}: "only 11 points from the goal",
		{67, 66, 20}: "13 points from the goal, and getting closer",
	} {
		s := model.Situation{Me: at[0], Opp: at[1], Turn: at[2], Goal: 100}
		if got := Why(s, table.Odds(s)); !strings.Contains(got, want) {
			t.Errorf("%v: got %q, want %q in it", at, got, want)
		}
	}
}

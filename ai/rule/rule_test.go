package rule

import (
	"fmt"
	"strings"
	"testing"

	"pig/model"
)

func TestTheRemainderGoesWithTheDivision(t *testing.T) {
	for _, text := range []string{"-7 % 2 == 1", "7 % -2 == -1", "7.5 % 2 == 1.5", "-7 // 2 == -4", "5 / -me > 9999", "-5 // me == -1e12"} {
		if hold, err := mustCompile(t, text).Holds(model.Situation{}); !hold || err != nil {
			t.Errorf("%s: got %v, %v", text, hold, err)
		}
	}
	for me := -20; me <= 20; me++ {
		for _, opp := range []int{-8, -3, 1, 8} {
			if hold, err := mustCompile(t, "me // opp * opp + me % opp == me").Holds(model.Situation{Me: me, Opp: opp}); !hold || err != nil {
				t.Errorf("%d by %d: got %v, %v", me, opp, hold, err)
			}
		}
	}
}

func mustCompile(t *testing.T, text string) *Rule {
	t.Helper()
	r, err := Compile(text)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestACalculationWithoutAnAnswerIsNamedWithItsPositionAndSpot(t *testing.T) {
	// The @ stands before the spot.
	for marked, want := range map[string]string{
		"turn >= min(20, 40 * opp @/ me)":    "0 by 0",
		"turn >= min(40 * opp @/ me, 20)":    "0 by 0",
		"turn >= opp @// me":                 "0 by 0",
		"let r = opp @/ me; r > 1":           "0 by 0",
		"let a = 5 % me; turn > 1 @% me + a": "no remainder",
		"turn > 1 / me @- 1 / opp":           "infinity",
		"turn > (me - 1) @** 0.5":            "below 0",
	} {
		before, after, _ := strings.Cut(marked, "@")
		_, err := mustCompile(t, before+after).Holds(model.Situation{Turn: 2, Goal: 100})
		for _, part := range []string{"me=0, opp=0, turn=2", want, fmt.Sprintf("(at character %d)", len(before)+1)} {
			if err == nil || !strings.Contains(err.Error(), part) {
				t.Errorf("%s: got %v, want %q in it", marked, err, part)
			}
		}
	}
}

func TestAStoredCommentStaysAComment(t *testing.T) {
	for stored, want := range map[string]string{
		"turn >= 80 // roll":                       "turn >= 80 # roll",
		"turn >= 100 // pow(2, 2)":                 "turn >= 100 # pow(2, 2)",
		"// idea\nturn ≥ 9 // 2 // so // on\n+1//": "# idea\nturn ≥ 9 // 2 # so // on\n+1#",
		"turn >= 20 //\n + 1":                      "turn >= 20 #\n + 1",
		"turn² ／／ it's big":                        "turn² # it's big",
		"let n = 3; turn // n > goal // Max(4, 5)": "let n = 3; turn // n > goal // Max(4, 5)",
		"turn > 9 /* // x */ # // y":               "turn > 9 /* // x */ # // y",
		"keep-pace":                                "keep-pace",
	} {
		if got := Upgrade(stored); got != want || Upgrade(got) != got {
			t.Errorf("%q became %q, want %q", stored, got, want)
		}
	}
}

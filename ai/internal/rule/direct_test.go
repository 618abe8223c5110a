package rule

import (
	"flag"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"pig/model"
)

func init() { _ = flag.Set("rapid.seed", "1") }

func drawFrom(t *rapid.T, forms ...string) string { return rapid.SampledFrom(forms).Draw(t, "form") }

func drawNumber(t *rapid.T, depth int) string {
	if depth == 0 {
		return drawFrom(t, "me", "opp", "turn", "goal", "rolls", "0", "8", "2.5", "3000000000")
	}
	form := drawFrom(t, "(%s + %s)", "(%s - %s)", "(%s * %s)", "(%s / %s)", "(%s // %s)", "(int(%s) %% int(%s))", "min(%s, %s)",
		"max(-%s, %s)", "abs(%s - %s)", "round(%s / %s)", "ceil(%s / %s)", "(%s if me < opp else %s)")
	return fmt.Sprintf(form, drawNumber(t, depth-1), drawNumber(t, rapid.IntRange(0, depth-1).Draw(t, "depth")))
}

func TestThePlainFunctionsAnswerAsTheMachineDoes(t *testing.T) {
	compared := 0
	rapid.Check(t, func(t *rapid.T) {
		for range 10 {
			test := func() string {
				return drawNumber(t, 2) + drawFrom(t, " < ", " <= ", " > ", " >= ", " == ", " != ") + drawNumber(t, 1)
			}
			text := fmt.Sprintf(drawFrom(t, "%s and %s", "%s or %s", "not (%s) || %s", "%s if turn > 9 else %s"), test(), test())
			r, err := Compile(text)
			if err != nil || r.direct == nil {
				continue
			}
			compared++
			byMachine := *r
			byMachine.direct = nil
			for i := range 60 {
				s := model.Situation{Me: i % 4 * 11, Opp: i % 3 * 11, Turn: i % 5 * 6, Rolls: i % 2, Goal: 100}
				got, gotErr := r.Holds(s)
				want, wantErr := byMachine.Holds(s)
				if wantErr != nil && strings.Contains(wantErr.Error(), "interface conversion") {
					continue // the machine's own fault: it takes min(me, 2.5) for a whole number
				}
				if got != want || (gotErr == nil) != (wantErr == nil) {
					t.Fatalf("%s at %+v: got %v, %v; want %v, %v", text, s, got, gotErr, want, wantErr)
				}
			}
		}
	})
	if usual, err := Compile("turn >= 21 + (opp - me) // 8"); err != nil || usual.direct == nil || compared < 30 {
		t.Errorf("only %d rules, or not the usual one, became plain functions: %v", compared, err)
	}
}

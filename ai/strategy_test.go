package ai

import (
	"errors"
	"regexp"
	"strings"
	"sync"
	"testing"

	"pig/model"
)

func strategyFor(t *testing.T, text string) Strategy {
	t.Helper()
	strategy, err := Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return strategy
}

func TestAStrategyFirstHoldsWhereItsDefinitionSays(t *testing.T) {
	for _, c := range []struct {
		strategy            string
		me, opp, goal, want int
	}{
		{"hold-at-20", 0, 0, 100, 20},
		{" Hold-At-25 ", 0, 0, 100, 25},
		{"hold-at-0", 0, 0, 100, 1},
		{"hold-at-20", 95, 0, 100, 5},
		{"hold-at-9999", 0, 0, 100, 100},
		{"keep-pace", 0, 0, 100, 21},
		{"keep-pace", 0, 3, 100, 21},
		{"keep-pace", 0, 4, 100, 22},
		{"keep-pace", 4, 0, 100, 21},
		{"keep-pace", 5, 0, 100, 20},
		{"keep-pace", 0, 70, 100, 30},
		{"keep-pace", 0, 71, 100, 100},
		{"keep-pace", 71, 0, 100, 29},
		{"keep-pace", 0, 71, 200, 30},
		{"optimal", 0, 0, 100, 21},
		{"optimal", 41, 49, 100, 22},
		{"optimal", 0, 0, 20, 20},
		{"false", 10, 0, 100, 90},
		{"turn >= 21 + (opp - me) / 8", 0, 1, 100, 22},
		{"turn >= min(25, goal / 4)", 0, 0, 40, 10},
		{"turn in 12..15 or turn in [7, 9]", 0, 0, 100, 7},
		{"let gap = abs(opp - me); 10 < turn - gap < 99", 5, 0, 100, 16},
		{"if me > opp { turn > 9 } else { turn > 29 }", 5, 0, 100, 10},
		{"turn >= 100 / opp", 0, 0, 100, 100},
		{"turn >= int(1 / 0)", 0, 0, 100, 100},
		{"turn >= 100 // opp", 0, 0, 100, 100},
		{"turn >= 21 + (opp - me) // 8", 0, 15, 100, 22},
		{"turn >= 21 + (opp - me) // 8", 1, 0, 100, 20},
		{"turn >= 2 * 25 // 4 // 2 + (me // 10) % 2", 15, 0, 100, 7},
		{"let n = 3; 5 < turn // n < 9", 0, 0, 100, 18},
		{"turn >= goal // max(4, opp)", 0, 0, 100, 25},
		{"turn >= 20 # my best guess // 2", 0, 0, 100, 20},
		{"turn >= 20 //\n + 2 # turn is 10, if so", 0, 0, 100, 10},
		{"# mine\nhold at 12 # safe", 0, 0, 100, 12},
		{"let goal = 9; let goal = goal + 1; turn >= goal", 0, 0, 100, 10},
		{"let r = me / opp; turn >= (20 * r if opp > 0 else 7)", 0, 0, 100, 7},
		{"turn >= 20 /* if // 2 */", 0, 0, 100, 20},
		{"turn >= 20 if me < opp else turn >= 15", 0, 9, 100, 20},
		{"turn >= 20 if me < opp else turn >= 15", 9, 0, 100, 15},
		{"turn >= (30 if opp > 50 else 25 if opp // 10 > 1 else 5)", 0, 20, 100, 25},
		{"me > 0 ? (turn > 8 if (opp > 0) else turn > 6) : False", 9, 0, 100, 7},
		{"if me > opp { turn > 9 } else if me == opp { turn > 3 } else { turn > 29 }", 0, 0, 100, 4},
		{"True", 0, 0, 100, 1},
		{"Turn ≥ 21 + (Opp − me) ÷ 8 AND me ≠ 3 × 2²", 0, 16, 100, 23},
		{"turn\u00a0＞＝１２", 0, 0, 100, 12},
		{"let rolls = 12; let Turn = 3; turn >= rolls + Turn", 0, 0, 100, 15},
		{"Hold at 20.", 0, 0, 100, 20},
		{"hold_at_7", 0, 0, 100, 7},
		{"Keep pace", 0, 0, 100, 21},
		{"Easy", 0, 0, 100, 10},
		{"perfect", 41, 49, 100, 22},
	} {
		hold := strategyFor(t, c.strategy)
		s := model.Situation{Me: c.me, Opp: c.opp, Goal: c.goal}
		for !hold(s) {
			s.Turn++
		}
		if s.Turn != c.want {
			t.Errorf("%+v: it first holds on %d", c, s.Turn)
		}
	}
}

func TestAStrategyServesManyGoroutinesAndGoalsAtOnce(t *testing.T) {
	for _, text := range []string{"optimal", "turn >= 21 && goal == 100"} {
		hold := strategyFor(t, text)
		var players sync.WaitGroup
		for _, goal := range []int{100, 25, 100, 25} {
			players.Go(func() {
				for range 500 {
					if hold(model.Situation{Turn: 21, Goal: goal}) != (goal == 100) {
						t.Errorf("%s is wrong at goal %d", text, goal)
						return
					}
				}
			})
		}
		players.Wait()
	}
}

func TestARuleThatFailsInAGameHolds(t *testing.T) {
	hold := strategyFor(t, "turn > 50 + 20 % opp")
	if !hold(model.Situation{Turn: 4, Goal: 100}) || hold(model.Situation{Opp: 5, Turn: 4, Goal: 100}) {
		t.Error("it should hold only where the rule fails")
	}
}

func TestABadRuleIsMarkedAtTheSpot(t *testing.T) {
	// The @ stands before the spot.
	for marked, want := range map[string]string{
		"turn >=@":                              "stops too early",
		"turn @= 20":                            "==",
		"turn > 3@)":                            "never opened",
		"turn > @(3 + min(1, 2)":                "never closed: a ) is missing",
		"turn in [3, 4@)":                       "never opened",
		"turn > 3 @$":                           `"$" does not belong`,
		"turn > @oink":                          `unknown name "oink": a rule can use`,
		"@turns >= 20":                          "did you mean turn?",
		"@roll >= 4":                            "did you mean rolls?",
		"@Roll>=4 or turn > 9":                  "did you mean rolls?",
		"turn >= 80 // @roll":                   "did you mean rolls?",
		"turn > @opponent":                      "did you mean opp?",
		"let gap = 1; turn > @gpa":              "did you mean gap?",
		"turn > @mni(1, 2)":                     "did you mean min?",
		"turn >= 100 // @pow(2, 2)":             "type **",
		"turn > @abs(1, 2)":                     "one number",
		"turn > @max()":                         "some numbers",
		"@“turn >= 20”":                         "curly quotes",
		"turn >= @‘20’":                         "curly quotes",
		"turn >= 20 @me > 50":                   "side by side",
		"(turn >= 20) @(me > 50)":               "side by side",
		"turn >= 20@, me > 50":                  "side by side",
		"turn >= 20; @me > 50":                  "side by side",
		"opp > 1 and (turn >= goal @rolls > 3)": "side by side",
		"turn @+ 20":                            "true or false",
		"turn @and me":                          "true or false",
		"@not turn < 20":                        "brackets",
		"@len(1..1000000000) > 1":               "functions of a rule",
		"turn @in 20":                           "a range or a list",
		"(1@..99999999) == 2":                   "cannot use ..",
		`turn == @"20"`:                         "no quotes",

		"turn ≥ 20 and @mee ≤ 3":         "did you mean me?",
		"turn > me@(opp + 1)":            "type *",
		"turn > 20 @// it's safe":        "type #",
		"turn > 20 @// safe":             "type #",
		"turn > 20 @//":                  "type #",
		"@// mine":                       "type #",
		"@roll until 20":                 "only the test",
		"turn @=> 20":                    "type >=",
		"turn @> = 20":                   "type >=",
		"turn @=< 20":                    "type <=",
		"turn @<> 20":                    "type !=",
		"turn > 9 @& me > 9":             "type and",
		"turn > 2@me":                    "type *",
		"turn > 2 @x me":                 "type *",
		"turn > 2@(me + 1)":              "type *",
		"turn > 2@,5":                    "2.5",
		"@hold after four rolls":         "rolls >= 4",
		"@Hold when turn > 20":           "only the test",
		"@return turn > 20":              "only the test",
		"@if turn > 20: hold":            "only the test",
		"@if me > 9: turn > 5":           "turn >= 20 if me < opp else",
		"@gap = opp - me; turn > gap":    "type let",
		"let @gap = opp - me turn > gap": "semicolon",
		"turn > 9 @| me > 9":             "type or",
		"turn > 9 and @< 20":             "a whole test",
		"turn @total > 9":                "a rule can use",
		"turn >= me > opp ? 15 : @25":    "brackets",
		"turn > 20 @if me > 3":           "turn >= 20 if me < opp else",
		"turn > 20 if me > opp else @15": "brackets",
		"@20":                            "hold-at-20",
		"turn > 20 @// 20 is best":       "type #",
		"turn > 20 @// 20 seems best":    "type #",
	} {
		rule := strings.Replace(marked, "@", "", 1)
		before, _, _ := strings.Cut(marked, "@")
		picture := "\n    " + rule + "\n    " + strings.Repeat(" ", len([]rune(before))) + "^"
		if _, err := Parse(rule); err == nil || !strings.Contains(err.Error(), want) || !strings.HasSuffix(err.Error(), picture) {
			t.Errorf("%s: got %v", marked, err)
		}
	}
}

func TestWhatIsNoStrategyIsRefusedWithTheReason(t *testing.T) {
	doubling := strings.Repeat("1<(", 60) + "1<turn<2" + strings.Repeat("?1:0)<2", 60)
	for text, want := range map[string]string{
		"":                                    "no rule here",
		"# to do":                             "no rule here",
		"keeppace":                            "keep-pace",
		"hold-at-":                            "whole number",
		"hold-at--3":                          "whole number",
		"best-reply":                          "only play in a duel",
		"turn > 1" + strings.Repeat(" ", 999): "1000 characters",
		"turn>1" + strings.Repeat("+1", 200):  "300 numbers",
		doubling:                              "300 numbers",
		"turn > \x1b[2J":                      "turn > \uFFFD[2J",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\x1b") {
			t.Errorf("%.40q: got %v", text, err)
		}
	}
}

func TestAHandInIsARuleOfThePupilsOwn(t *testing.T) {
	for _, text := range []string{"perfect", " Optimal.", "HARD", "Keep pace", "keep_pace # mine", "best reply"} {
		if err := CheckHandIn(text); err == nil || !strings.Contains(err.Error(), "of your own") {
			t.Errorf("%s: got %v", text, err)
		}
	}
	for _, text := range []string{"", "oink", "turn > oink", "Perfekt", "hold-at-x"} {
		if err := CheckHandIn(text); err == nil || regexp.MustCompile(`perfect|optimal|hard|pace|level`).MatchString(err.Error()) {
			t.Errorf("%s: got %v", text, err)
		}
	}
	if err := errors.Join(CheckHandIn("easy"), CheckHandIn("Hold at 20"), CheckHandIn("let hard = 20; turn > hard")); err != nil {
		t.Error(err)
	}
}

func TestLevelsAndOtherNamesHaveOneSpelling(t *testing.T) {
	for text, want := range map[string]string{"Hold at 020": "hold-at-20", "HARD": "keep-pace", "turn > 3": "", "best-reply": "", "hold at -3": ""} {
		if got, named := Named(text); got != want || named != (want != "") {
			t.Errorf("%s: got %q, %v", text, got, named)
		}
	}
}

func TestARuleThatSaysWhenToRollGetsANote(t *testing.T) {
	for text, want := range map[string]bool{"turn < 20": true, "rolls <= 4": true, "turn >= 20": false, "True": false, "hold-at-0": false, "turn <": false} {
		if note := Note(text); (note != nil) != want || want && !strings.Contains(note.Error(), "when to hold") {
			t.Errorf("%s: got %v", text, note)
		}
	}
}

func FuzzAnyTextIsRefusedOrPlays(f *testing.F) {
	for _, seed := range []string{"hold-at-20", "turn >= 21 + (opp - me) / 8", "let x = me % opp; x in [1, 2] ? true : turn not in 1..5", "max(turn, 2.5) > 3", "rolls ≥ 9 // 2 if me else True # x"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		hold, err := Parse(text)
		if err != nil {
			if strings.Count(err.Error(), "\n") > 2 {
				t.Errorf("a long message: %v", err)
			}
			return
		}
		hold(model.Situation{Turn: 5, Goal: 10})
		if !hold(model.Situation{Me: 5, Turn: 5, Goal: 10}) {
			t.Error("it does not hold to win")
		}
	})
}

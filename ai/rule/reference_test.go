package rule

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"pig/model"
)

// The reference never parses. It makes a rule's text and its meaning side by side, each form by its definition in the manual.

type (
	scope   map[string]func() float64
	meaning func(scope) float64
)

type phrase struct {
	text    string
	meaning meaning
}

var errNoAnswer = errors.New("no answer")

func answer(value float64) float64 {
	if math.IsNaN(value) {
		panic(errNoAnswer)
	}
	return value
}

func quotient(a, b float64) float64 {
	switch {
	case b != 0:
		return answer(a / b)
	case a == 0:
		panic(errNoAnswer)
	case a > 0:
		return math.Inf(1)
	default:
		return math.Inf(-1)
	}
}

func finite(a float64) float64 {
	if math.IsInf(a, 0) {
		return math.Copysign(1e12, a)
	}
	return a
}

func bit(is bool) float64 { return map[bool]float64{true: 1}[is] }

var (
	formsOfOne = []struct {
		form string
		do   func(a float64) float64
	}{
		{"(-%s)", func(a float64) float64 { return -a }}, {"abs(%s)", math.Abs}, {"floor(%s)", math.Floor}, {"CEIL(%s)", math.Ceil},
		{"round(%s)", math.Round}, {"int(%s)", func(a float64) float64 { return math.Trunc(finite(a)) }},
		{"float(%s)", func(a float64) float64 { return a }}, {"(%s²)", func(a float64) float64 { return a * a }},
	}
	formsOfTwo = []struct {
		form string
		do   func(a, b float64) float64
	}{
		{"(%s + %s)", func(a, b float64) float64 { return a + b }}, {"(%s − %s)", func(a, b float64) float64 { return a - b }},
		{"(%s * %s)", func(a, b float64) float64 { return a * b }}, {"(%s / %s)", quotient}, {"(%s ** %s)", math.Pow},
		{"(%s // %s)", func(a, b float64) float64 { return finite(math.Floor(quotient(a, b))) }},
		{"(%s %% %s)", func(a, b float64) float64 { return a - float64(b*math.Floor(a/b)) }},
		{"min(%s, %s)", math.Min}, {"max(%s, 3, %s)", func(a, b float64) float64 { return max(a, 3, b) }},
		{"(%s + 2 * %s // 4 # a comment\n)", func(a, b float64) float64 { return a + finite(math.Floor(2*b/4)) }},
	}
	testsOfTwo = []struct {
		form string
		do   func(a, b float64) bool
	}{
		{"%s < %s", func(a, b float64) bool { return a < b }}, {"%s <= %s", func(a, b float64) bool { return a <= b }},
		{"%s > %s", func(a, b float64) bool { return a > b }}, {"%s ≥ %s", func(a, b float64) bool { return a >= b }},
		{"%s == %s", func(a, b float64) bool { return a == b }}, {"%s != %s", func(a, b float64) bool { return a != b }},
		{"%s in [%s, 12]", func(a, b float64) bool { return a == b || a == 12 }},
		{"%s not in [%s]", func(a, b float64) bool { return a != b }},
	}
)

type generator struct {
	*rand.Rand
	names []string
}

func (g generator) number(depth int) phrase {
	if depth == 0 {
		if constants := []float64{0, 1, 2, 8, 20, 2.5, 0.1, 3e9}; g.IntN(3) == 0 {
			value := constants[g.IntN(len(constants))]
			return phrase{fmt.Sprint(value), func(scope) float64 { return value }}
		}
		name := g.names[g.IntN(len(g.names))]
		return phrase{name, func(s scope) float64 { return s[name]() }}
	}
	a, b := g.number(depth-1), g.number(g.IntN(depth))
	switch g.IntN(8) {
	case 0:
		return g.choice(g.test(depth-1), a, b)
	case 1, 2:
		form := formsOfOne[g.IntN(len(formsOfOne))]
		return phrase{fmt.Sprintf(form.form, a.text), func(s scope) float64 { return form.do(a.meaning(s)) }}
	default:
		form := formsOfTwo[g.IntN(len(formsOfTwo))]
		return phrase{fmt.Sprintf(form.form, a.text, b.text), func(s scope) float64 { return answer(form.do(a.meaning(s), b.meaning(s))) }}
	}
}

func (g generator) choice(test, a, b phrase) phrase {
	form := []string{"(%[2]s if %[1]s else %[3]s)", "(%s ? %s : %s)", "(if %s { %s } else { %s })"}[g.IntN(3)]
	return phrase{fmt.Sprintf(form, test.text, a.text, b.text), func(s scope) float64 {
		if test.meaning(s) == 1 {
			return a.meaning(s)
		}
		return b.meaning(s)
	}}
}

func (g generator) comparison(depth int) phrase {
	a, b := g.number(depth), g.number(g.IntN(depth+1))
	switch g.IntN(8) {
	case 0:
		return phrase{fmt.Sprintf("2 < %s <= %s", a.text, b.text), func(s scope) float64 { return bit(2 < a.meaning(s) && a.meaning(s) <= b.meaning(s)) }}
	case 1:
		return phrase{a.text + " in 2..20", func(s scope) float64 {
			value := a.meaning(s)
			return bit(value == math.Floor(value) && 2 <= value && value <= 20)
		}}
	default:
		form := testsOfTwo[g.IntN(len(testsOfTwo))]
		return phrase{fmt.Sprintf(form.form, a.text, b.text), func(s scope) float64 { return bit(form.do(a.meaning(s), b.meaning(s))) }}
	}
}

func (g generator) test(depth int) phrase {
	if depth == 0 || g.IntN(3) == 0 {
		return g.comparison(depth)
	}
	a, b := g.test(depth-1), g.test(g.IntN(depth))
	switch g.IntN(6) {
	case 0:
		return phrase{"(" + a.text + " and " + b.text + ")", func(s scope) float64 { return bit(a.meaning(s) == 1 && b.meaning(s) == 1) }}
	case 1:
		return phrase{"(" + a.text + " || True && " + b.text + ")", func(s scope) float64 { return bit(a.meaning(s) == 1 || b.meaning(s) == 1) }}
	case 2:
		return phrase{"(not (" + a.text + "))", func(s scope) float64 { return 1 - a.meaning(s) }}
	case 3:
		return g.choice(g.test(0), a, b)
	default:
		return g.let(depth)
	}
}

// let means the same as writing the value out wherever its name stands.
func (g generator) let(depth int) phrase {
	name, value := fmt.Sprint("n", len(g.names)), g.number(depth)
	g.names = append(g.names[:len(g.names):len(g.names)], name, name)
	rest := g.test(depth - 1)
	return phrase{fmt.Sprintf("(let %s = %s; %s)", name, value.text, rest.text), func(s scope) float64 {
		inner := scope{name: func() float64 { return value.meaning(s) }}
		for outer, meaning := range s {
			if outer != name {
				inner[outer] = meaning
			}
		}
		return rest.meaning(inner)
	}}
}

func (p phrase) holds(s model.Situation) (hold, fails bool) {
	defer func() {
		if fault := recover(); fault != nil {
			if err, _ := fault.(error); !errors.Is(err, errNoAnswer) {
				panic(fault)
			}
			fails = true
		}
	}()
	names := scope{}
	for name, value := range map[string]int{"me": s.Me, "opp": s.Opp, "turn": s.Turn, "goal": s.Goal, "rolls": s.Rolls} {
		names[name] = func() float64 { return float64(value) }
	}
	return p.meaning(names) == 1, false
}

func TestGeneratedRulesMeanWhatTheManualSays(t *testing.T) {
	g := generator{rand.New(rand.NewPCG(1, 0)), strings.Fields("me opp turn goal rolls")}
	outcomes := map[[2]bool]int{}
	for range 1500 {
		want := g.test(1 + g.IntN(3))
		r, err := Compile(want.text)
		if err != nil {
			t.Fatalf("%s: %v", want.text, err)
		}
		for range 12 {
			s := model.Situation{Me: 11 * g.IntN(4), Opp: 11 * g.IntN(4), Turn: 2 + 5*g.IntN(5), Rolls: 1 + g.IntN(3), Goal: 100}
			got, err := r.Holds(s)
			hold, fails := want.holds(s)
			if got != hold || (err != nil) != fails {
				t.Fatalf("%s at %+v: got %v, %v; want %v, failing: %v", want.text, s, got, err, hold, fails)
			}
			outcomes[[2]bool{hold, fails}]++
		}
	}
	if min(outcomes[[2]bool{true, false}], outcomes[[2]bool{false, false}], outcomes[[2]bool{false, true}]) < 200 {
		t.Errorf("too few rules held, rolled or failed: %v", outcomes)
	}
}

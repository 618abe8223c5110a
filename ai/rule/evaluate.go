package rule

import (
	"math"

	"pig/internal/words"
)

// Every value is a float64. These two stand for true and false, which the compiler keeps apart from numbers.
const (
	no  = 0.0
	yes = 1.0
)

// variables are in the order of evaluation.variables.
var variables = [...]string{"me", "opp", "turn", "goal", "rolls"}

// operation has one operand or two. NaN means that it has no answer.
type operation func(a, b float64) float64

var (
	arithmetic = map[string]operation{
		"+":  func(a, b float64) float64 { return a + b },
		"-":  func(a, b float64) float64 { return a - b },
		"*":  func(a, b float64) float64 { return a * b },
		"/":  divide,
		"//": func(a, b float64) float64 { return wholePart(math.Floor(divide(a, b))) },
		// The conversion stops some processors from fusing the two steps, which would round differently.
		"%":  func(a, b float64) float64 { return a - float64(b*math.Floor(a/b)) },
		"**": math.Pow,
		"^":  math.Pow,
	}
	comparisons = map[string]operation{
		"==": func(a, b float64) float64 { return truth(a == b) },
		"!=": func(a, b float64) float64 { return truth(a != b) },
		"<":  func(a, b float64) float64 { return truth(a < b) },
		"<=": func(a, b float64) float64 { return truth(a <= b) },
		">":  func(a, b float64) float64 { return truth(a > b) },
		">=": func(a, b float64) float64 { return truth(a >= b) },
	}
	functionsOfOne = map[string]operation{
		"abs":   func(a, _ float64) float64 { return math.Abs(a) },
		"floor": func(a, _ float64) float64 { return math.Floor(a) },
		"ceil":  func(a, _ float64) float64 { return math.Ceil(a) },
		"round": func(a, _ float64) float64 { return math.Round(a) },
		"int":   func(a, _ float64) float64 { return wholePart(a) },
		"float": func(a, _ float64) float64 { return a },
	}
	functionsOfMany = map[string]operation{"min": math.Min, "max": math.Max}
)

func truth(is bool) float64 {
	if is {
		return yes
	}
	return no
}

// divide knows only one zero: 5 / -0 is infinity, like 5 / 0.
func divide(a, b float64) float64 {
	if b == 0 {
		return a * math.Inf(1)
	}
	return a / b
}

// wholePart makes infinity a number that is past any score, and can still be calculated with.
func wholePart(a float64) float64 {
	if math.IsInf(a, 0) {
		return math.Copysign(1e12, a)
	}
	return math.Trunc(a)
}

type nodeKind uint8

const (
	constant   nodeKind = iota // number
	variable                   // the one at index
	remembered                 // a, worked out at most once and kept in the slot at index
	calculated                 // operation of a and b
	chosen                     // a if test is true, and else b
)

// node is a checked part of a rule.
type node struct {
	kind       nodeKind
	number     float64
	index      int
	test, a, b *node
	operation  operation
	// sign and spot name a calculation that has no answer.
	sign string
	spot int
}

// evaluation is one run of a rule.
type evaluation struct {
	variables [len(variables)]float64
	slots     []slot
	// failed is the first calculation without an answer, and divisor its second operand.
	failed  *node
	divisor float64
}

type slot struct {
	value float64
	known bool
}

// value works out only what the answer needs, so that one test can guard another.
func (e *evaluation) value(n *node) float64 {
	switch n.kind {
	case constant:
		return n.number
	case variable:
		return e.variables[n.index]
	case remembered:
		if !e.slots[n.index].known {
			e.slots[n.index] = slot{e.value(n.a), true}
		}
		return e.slots[n.index].value
	case chosen:
		if e.value(n.test) == yes {
			return e.value(n.a)
		}
		return e.value(n.b)
	default:
		// Most operands are plain, and a rule runs about a fifth faster without a call for each.
		a, b := n.a.number, n.b.number
		if n.a.kind == variable {
			a = e.variables[n.a.index]
		} else if n.a.kind != constant {
			a = e.value(n.a)
		}
		if n.b.kind == variable {
			b = e.variables[n.b.index]
		} else if n.b.kind != constant {
			b = e.value(n.b)
		}
		result := n.operation(a, b)
		if math.IsNaN(result) && e.failed == nil {
			e.failed, e.divisor = n, b
		}
		return result
	}
}

// cause says why the calculation that failed has no answer.
func (e *evaluation) cause() words.Message {
	switch sign := e.failed.sign; {
	case sign == "%" && e.divisor == 0:
		return words.New("rule.remainder_by_zero")
	case (sign == "/" || sign == "//") && e.divisor == 0:
		return words.New("rule.zero_by_zero")
	case sign == "**" || sign == "^":
		return words.New("rule.root_of_negative")
	default:
		return words.New("rule.infinity", words.With{"typed": sign})
	}
}

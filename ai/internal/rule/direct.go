package rule

import (
	"math"
	"reflect"

	"github.com/expr-lang/expr/ast"

	"pig/model"
)

// A league runs rules millions of times, and Expr's machine was most of its
// work. So the usual parts of a rule also become plain functions. Whatever is
// unusual, a part or a value, is left to the machine, which stays the judge.

// direct works out a part of a rule, with 1 and 0 for true and false. NaN means: ask the machine.
type direct func(s model.Situation) float64

// exact is the size up to which a float64 holds every whole number.
const exact = 1 << 52

func truth(is bool) float64 {
	if is {
		return 1
	}
	return 0
}

var (
	directNames = map[string]direct{
		"me":    func(s model.Situation) float64 { return float64(s.Me) },
		"opp":   func(s model.Situation) float64 { return float64(s.Opp) },
		"turn":  func(s model.Situation) float64 { return float64(s.Turn) },
		"goal":  func(s model.Situation) float64 { return float64(s.Goal) },
		"rolls": func(s model.Situation) float64 { return float64(s.Rolls) },
	}
	not         = func(a float64) float64 { return 1 - a }
	directOfOne = map[string]func(float64) float64{
		"-": func(a float64) float64 { return -a }, "not": not, "!": not,
		"abs": math.Abs, "floor": math.Floor, "ceil": math.Ceil, "round": math.Round,
		"int": func(a float64) float64 {
			if math.Abs(a) > huge {
				return math.NaN()
			}
			return math.Trunc(a)
		},
	}
	directOfTwo = map[string]func(a, b float64) float64{
		"+": func(a, b float64) float64 { return a + b }, "-": func(a, b float64) float64 { return a - b },
		"*": func(a, b float64) float64 { return a * b }, "/": func(a, b float64) float64 { return a / b },
		"<": func(a, b float64) float64 { return truth(a < b) }, "<=": func(a, b float64) float64 { return truth(a <= b) },
		">": func(a, b float64) float64 { return truth(a > b) }, ">=": func(a, b float64) float64 { return truth(a >= b) },
		"==": func(a, b float64) float64 { return truth(a == b) }, "!=": func(a, b float64) float64 { return truth(a != b) },
		"%": math.Mod, "min": math.Min, "max": math.Max, "and": math.Min, "&&": math.Min, "or": math.Max, "||": math.Max,
	}
)

// directOf is nil if any part is unusual, or has a type that is known only when it runs.
func directOf(node ast.Node) direct {
	if kind := node.Type().Kind(); kind != reflect.Int && kind != reflect.Float64 && kind != reflect.Bool {
		return nil
	}
	switch n := node.(type) {
	case *ast.IdentifierNode:
		return directNames[n.Value]
	case *ast.IntegerNode:
		return constant(float64(n.Value))
	case *ast.FloatNode:
		return constant(n.Value)
	case *ast.BoolNode:
		return constant(truth(n.Value))
	case *ast.UnaryNode:
		return apply(n.Operator, n.Node)
	case *ast.BinaryNode:
		return apply(n.Operator, n.Left, n.Right)
	case *ast.BuiltinNode:
		return apply(n.Name, n.Arguments...)
	case *ast.CallNode: // int is the only function that is called
		return apply("int", n.Arguments...)
	case *ast.ConditionalNode:
		return choose(directOf(n.Cond), directOf(n.Exp1), directOf(n.Exp2))
	default:
		return nil
	}
}

func constant(value float64) direct {
	if math.Abs(value) > exact {
		return nil
	}
	return func(model.Situation) float64 { return value }
}

func choose(test, yes, no direct) direct {
	if test == nil || yes == nil || no == nil {
		return nil
	}
	return func(s model.Situation) float64 {
		switch test(s) {
		case 1:
			return yes(s)
		case 0:
			return no(s)
		default:
			return math.NaN()
		}
	}
}

func apply(name string, arguments ...ast.Node) direct {
	var parts []direct
	for _, argument := range arguments {
		part := directOf(argument)
		if part == nil {
			return nil
		}
		parts = append(parts, part)
	}
	switch one, two := directOfOne[name], directOfTwo[name]; {
	case len(parts) == 1 && one != nil:
		return func(s model.Situation) float64 { return one(parts[0](s)) }
	case len(parts) == 2 && two != nil:
		left, right := parts[0], parts[1]
		return func(s model.Situation) float64 {
			a, b := left(s), right(s)
			if result := two(a, b); !math.IsNaN(a+b) && math.Abs(result) <= exact {
				return result
			}
			return math.NaN()
		}
	default:
		return nil
	}
}

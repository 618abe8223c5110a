package rule

import (
	"slices"
	"strings"

	"github.com/expr-lang/expr/ast"

	"pig/internal/words"
)

// A rule has no loops, text or growing lists, so its size bounds its work.
const (
	MaxLength = 1000
	maxParts  = 300
)

var (
	variables = []string{"me", "opp", "turn", "goal", "rolls"}
	functions = []string{"abs", "min", "max", "floor", "ceil", "round", "int", "float"}
	operators = strings.Fields("+ - * / % ** ^ == != < <= > >= and && or ||")
)

// vet refuses all of the expression language but arithmetic and logic.
func vet(rule ast.Node) (countsRolls bool, err error) {
	var v vetter
	err = v.vet(rule)
	return v.countsRolls, err
}

// vetter does not use ast.Walk, which cannot be stopped: a < b < c holds b
// twice, so nesting doubles the parts of a rule at each level.
type vetter struct {
	own         []string // names that the rule has given
	countsRolls bool
	parts       int
}

func (v *vetter) vet(nodes ...ast.Node) error {
	for _, node := range nodes {
		if v.parts++; v.parts > maxParts {
			return problem(node, words.New("rule.too_many_parts", words.With{"most": maxParts}))
		}
		if err := v.vetPart(node); err != nil {
			return err
		}
	}
	return nil
}

func (v *vetter) vetPart(node ast.Node) error {
	switch n := node.(type) {
	case *ast.IntegerNode, *ast.FloatNode, *ast.BoolNode:
		return nil
	case *ast.IdentifierNode:
		if slices.Contains(v.own, n.Value) {
			return nil
		}
		if !slices.Contains(variables, n.Value) {
			return problem(n, words.New("rule.unknown_name", words.With{"typed": n.Value}))
		}
		v.countsRolls = v.countsRolls || n.Value == "rolls"
		return nil
	case *ast.UnaryNode:
		return v.vet(n.Node)
	case *ast.BinaryNode:
		if n.Operator == "in" {
			return v.vetIn(n)
		}
		if !slices.Contains(operators, n.Operator) {
			return problem(n, words.New("rule.operator", words.With{"typed": n.Operator}))
		}
		return v.vet(n.Left, n.Right)
	case *ast.ConditionalNode:
		return v.vet(n.Cond, n.Exp1, n.Exp2)
	case *ast.VariableDeclaratorNode:
		v.own = append(v.own, n.Name)
		return v.vet(n.Value, n.Expr)
	case *ast.BuiltinNode:
		if !slices.Contains(functions, n.Name) {
			return unknownFunction(n)
		}
		return v.vet(n.Arguments...)
	case *ast.CallNode:
		return unknownFunction(n)
	default:
		return problem(node, words.New("rule.other_parts"))
	}
}

func unknownFunction(call ast.Node) error {
	return problem(call, words.New("rule.functions", words.With{"functions": strings.Join(functions, ", ")}))
}

// vetIn allows a list that is written out, and the one kind of range that is
// compiled to two comparisons and so is never built.
func (v *vetter) vetIn(in *ast.BinaryNode) error {
	if list, ok := in.Right.(*ast.ArrayNode); ok {
		return v.vet(append([]ast.Node{in.Left}, list.Nodes...)...)
	}
	name, named := in.Left.(*ast.IdentifierNode)
	span, spans := in.Right.(*ast.BinaryNode)
	if named && spans && slices.Contains(variables, name.Value) && span.Operator == ".." && isWhole(span.Left) && isWhole(span.Right) {
		return v.vet(in.Left, span.Left, span.Right)
	}
	return problem(in, words.New("rule.in"))
}

func isWhole(node ast.Node) bool {
	_, whole := node.(*ast.IntegerNode)
	return whole
}

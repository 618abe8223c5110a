package ai

import (
	"fmt"
	"slices"
	"strings"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/file"
)

// A rule has no loops, text or growing lists, so its size bounds its work.
const (
	maxRuleLength = 1000
	maxRuleParts  = 300
)

var (
	ruleVariables = []string{"me", "opp", "turn", "goal"}
	ruleFunctions = []string{"abs", "min", "max", "floor", "ceil", "round", "int", "float"}
	ruleOperators = strings.Fields("+ - * / % ** ^ == != < <= > >= and && or ||")
)

func problem(at ast.Node, format string, args ...any) error {
	return &file.Error{Location: at.Location(), Message: fmt.Sprintf(format, args...)}
}

// vet refuses all of the expression language but arithmetic and logic.
func vet(rule ast.Node) error {
	v := vetter{names: slices.Clone(ruleVariables)}
	return v.vet(rule)
}

// vetter does not use ast.Walk, which cannot be stopped: a < b < c holds b
// twice, so nesting doubles the parts of a rule at each level.
type vetter struct {
	names []string
	parts int
}

func (v *vetter) vet(nodes ...ast.Node) error {
	for _, node := range nodes {
		if v.parts++; v.parts > maxRuleParts {
			return problem(node, "a rule may have %d numbers, names and operators, and this one has more", maxRuleParts)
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
		if !slices.Contains(v.names, n.Value) {
			return problem(n, "unknown name %q: a strategy is hold-at-N, keep-pace, optimal, or a rule over me, opp, turn and goal", n.Value)
		}
		return nil
	case *ast.UnaryNode:
		return v.vet(n.Node)
	case *ast.BinaryNode:
		if n.Operator == "in" {
			return v.vetIn(n)
		}
		if !slices.Contains(ruleOperators, n.Operator) {
			return problem(n, "a rule cannot use %s here", n.Operator)
		}
		return v.vet(n.Left, n.Right)
	case *ast.ConditionalNode:
		return v.vet(n.Cond, n.Exp1, n.Exp2)
	case *ast.VariableDeclaratorNode:
		v.names = append(v.names, n.Name)
		return v.vet(n.Value, n.Expr)
	case *ast.BuiltinNode:
		if !slices.Contains(ruleFunctions, n.Name) {
			return unknownFunction(n)
		}
		return v.vet(n.Arguments...)
	case *ast.CallNode:
		return unknownFunction(n)
	default:
		return problem(node, "a rule is made of numbers, names, arithmetic and comparisons, such as %s", exampleRule)
	}
}

func unknownFunction(call ast.Node) error {
	return problem(call, "the functions of a rule are %s", strings.Join(ruleFunctions, ", "))
}

// vetIn allows a list that is written out, and the one kind of range that is
// compiled to two comparisons and so is never built.
func (v *vetter) vetIn(in *ast.BinaryNode) error {
	if list, ok := in.Right.(*ast.ArrayNode); ok {
		return v.vet(append([]ast.Node{in.Left}, list.Nodes...)...)
	}
	name, named := in.Left.(*ast.IdentifierNode)
	span, spans := in.Right.(*ast.BinaryNode)
	if named && spans && slices.Contains(ruleVariables, name.Value) && span.Operator == ".." && isWhole(span.Left) && isWhole(span.Right) {
		return v.vet(in.Left, span.Left, span.Right)
	}
	return problem(in, "write in with plain numbers, as in turn in 20..25 or turn in [20, 25]")
}

func isWhole(node ast.Node) bool {
	_, whole := node.(*ast.IntegerNode)
	return whole
}

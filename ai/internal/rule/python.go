package rule

import (
	"math"
	"slices"

	"github.com/expr-lang/expr/ast"
)

// Visit gives Python's spellings their meaning, once Expr has parsed their stand-ins.
func (s *source) Visit(node *ast.Node) {
	switch n := (*node).(type) {
	case *ast.BinaryNode:
		if n.Operator == "/" && slices.Contains(s.floorDivisions, n.Location().From) {
			floor := &ast.BuiltinNode{Name: "floor", Arguments: []ast.Node{n}}
			floor.SetLocation(n.Location())
			ast.Patch(node, &ast.CallNode{Callee: &ast.IdentifierNode{Value: "int"}, Arguments: []ast.Node{floor}})
		}
	case *ast.ConditionalNode:
		before, after := extentOf(n.Cond), extentOf(n.Exp1)
		if slices.ContainsFunc(s.pythonIfs, func(at int) bool { return before.last < at && at < after.first }) {
			n.Cond, n.Exp1 = n.Exp1, n.Cond
		}
	}
}

// extent is where the names and numbers of a part of a rule begin and end.
type extent struct{ first, last int }

func extentOf(node ast.Node) extent {
	e := extent{first: math.MaxInt}
	ast.Walk(&node, &e)
	return e
}

func (e *extent) Visit(node *ast.Node) {
	switch (*node).(type) {
	case *ast.IdentifierNode, *ast.IntegerNode, *ast.FloatNode, *ast.BoolNode:
		if at := (*node).Location(); at.To > 0 { // the int that Visit adds stands nowhere
			e.first, e.last = min(e.first, at.From), max(e.last, at.From)
		}
	}
}

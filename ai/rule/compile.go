package rule

import (
	"cmp"
	"maps"
	"slices"

	"github.com/expr-lang/expr/ast"

	"pig/internal/words"
)

// part is a compiled piece of a rule.
type part struct {
	*node
	// isTest means that it is true or false, and no number.
	isTest bool
	// first and last are where its first and last name or number stand.
	first, last int
}

var (
	never  = &node{kind: constant, number: no}
	always = &node{kind: constant, number: yes}
)

// compiler turns Expr's tree into nodes, and refuses all of its language but arithmetic and logic.
type compiler struct {
	*source
	own          map[string]part // the names that the rule has given, so far as they are in scope
	countsRolls  bool
	parts, slots int
	// slip is the first that was found. What is compiled after it is never run.
	slip *SlipError
}

func (c *compiler) compileRule(tree ast.Node) (*node, *SlipError) {
	whole := c.compile(tree)
	if !whole.isTest && whole.kind == chosen {
		c.refuse(whole.last, "rule.number_in_choice")
	} else if !whole.isTest {
		c.refuse(spotOf(tree), "rule.number")
	}
	return whole.node, c.slip
}

func spotOf(n ast.Node) int { return n.Location().From }

func (c *compiler) refuse(spot int, id string, with ...words.With) part {
	return c.fail(slipAt(spot, id, with...))
}

func (c *compiler) fail(slip *SlipError) part {
	c.slip = cmp.Or(c.slip, slip)
	return part{node: never}
}

func (c *compiler) compile(tree ast.Node) part {
	// Expr's tree has b twice for a < b < c, so a short rule that nests these can have very many parts.
	c.parts++
	spot := spotOf(tree)
	if c.parts > maxParts {
		return c.refuse(spot, "rule.too_many_parts", words.With{"most": maxParts})
	}
	switch n := tree.(type) {
	case *ast.IntegerNode:
		return part{&node{kind: constant, number: float64(n.Value)}, false, spot, spot}
	case *ast.FloatNode:
		return part{&node{kind: constant, number: n.Value}, false, spot, spot}
	case *ast.BoolNode:
		return part{&node{kind: constant, number: truth(n.Value)}, true, spot, spot}
	case *ast.IdentifierNode:
		return c.name(n.Value, spot)
	case *ast.UnaryNode:
		return c.unary(n.Operator, spot, c.compile(n.Node))
	case *ast.BinaryNode:
		return c.binary(n)
	case *ast.ConditionalNode:
		return c.choice(n)
	case *ast.VariableDeclaratorNode:
		return c.let(n)
	case *ast.BuiltinNode:
		return c.call(n.Name, spot, n.Arguments)
	case *ast.CallNode:
		return c.fail(unknownFunction(n.Callee.String(), spot))
	case *ast.SequenceNode:
		c.compile(n.Nodes[0])
		return c.refuse(c.compile(n.Nodes[1]).first, "rule.two_tests")
	case *ast.StringNode:
		return c.refuse(spot, "rule.quotes")
	default:
		return c.refuse(spot, "rule.other_parts")
	}
}

func (c *compiler) name(name string, spot int) part {
	if given, isOwn := c.own[name]; isOwn {
		return part{given.node, given.isTest, spot, spot}
	}
	index := slices.Index(variables[:], name)
	if index < 0 {
		return c.fail(c.unknownName(name, spot, slices.Sorted(maps.Keys(c.own))))
	}
	c.countsRolls = c.countsRolls || name == "rolls"
	return part{&node{kind: variable, index: index}, false, spot, spot}
}

func (c *compiler) let(n *ast.VariableDeclaratorNode) part {
	value, outside := c.remember(c.compile(n.Value)), c.own
	c.own = map[string]part{}
	maps.Copy(c.own, outside)
	c.own[n.Name] = value
	rest := c.compile(n.Expr)
	c.own, rest.first = outside, value.first
	return rest
}

func (c *compiler) remember(p part) part {
	p.node = &node{kind: remembered, index: c.slots, a: p.node}
	c.slots++
	return p
}

func (c *compiler) unary(sign string, spot int, operand part) part {
	if sign == "-" || sign == "+" {
		return c.calculate(arithmetic[sign], sign, spot, part{never, false, operand.first, operand.first}, operand)
	}
	if !operand.isTest {
		return c.refuse(spot, "rule.not_needs_brackets")
	}
	operand.node = choose(operand.node, never, always)
	return operand
}

func (c *compiler) binary(n *ast.BinaryNode) part {
	sign, spot, left := n.Operator, spotOf(n), c.compile(n.Left)
	if sign == "in" {
		return c.in(left, spot, n.Right)
	}
	if slices.Contains(c.floorDivisions, spot) {
		sign = "//"
	}
	right := c.compile(n.Right)
	switch {
	case arithmetic[sign] != nil:
		return c.calculate(arithmetic[sign], sign, spot, left, right)
	case comparisons[sign] != nil:
		return c.compare(sign, spot, left, right)
	case sign == "and" || sign == "&&":
		return c.both(spot, left, right)
	case sign == "or" || sign == "||":
		return c.either(spot, left, right)
	default:
		return c.refuse(spot, "rule.operator", words.With{"typed": sign})
	}
}

func (c *compiler) calculate(do operation, sign string, spot int, a, b part) part {
	if a.isTest || b.isTest {
		return c.refuse(spot, "rule.mixed_up")
	}
	return part{&node{kind: calculated, operation: do, a: a.node, b: b.node, sign: sign, spot: spot}, false, a.first, b.last}
}

func (c *compiler) compare(sign string, spot int, a, b part) part {
	if a.isTest && b.isTest && (sign == "==" || sign == "!=") {
		a.isTest, b.isTest = false, false // two tests may be equal, though neither is the greater
	}
	compared := c.calculate(comparisons[sign], sign, spot, a, b)
	compared.isTest = true
	return compared
}

func choose(test, a, b *node) *node { return &node{kind: chosen, test: test, a: a, b: b} }

func (c *compiler) both(spot int, a, b part) part {
	return c.join(choose(a.node, b.node, never), spot, a, b)
}

func (c *compiler) either(spot int, a, b part) part {
	return c.join(choose(a.node, always, b.node), spot, a, b)
}

func (c *compiler) join(joined *node, spot int, a, b part) part {
	if !a.isTest || !b.isTest {
		return c.refuse(spot, "rule.mixed_up")
	}
	return part{joined, true, a.first, b.last}
}

// in looks among the numbers of a list, or the whole numbers of a range.
func (c *compiler) in(sought part, spot int, among ast.Node) part {
	sought = c.remember(sought)
	if list, isList := among.(*ast.ArrayNode); isList {
		found := part{never, true, sought.first, sought.last}
		for _, item := range list.Nodes {
			found = c.either(spot, found, c.compare("==", spot, sought, c.compile(item)))
		}
		return found
	}
	span, isSpan := among.(*ast.BinaryNode)
	if !isSpan || span.Operator != ".." {
		return c.refuse(spot, "rule.in")
	}
	isWhole := c.compare("==", spot, sought, c.calculateOne("floor", spot, sought))
	from, to := c.compare(">=", spot, sought, c.compile(span.Left)), c.compare("<=", spot, sought, c.compile(span.Right))
	return c.both(spot, isWhole, c.both(spot, from, to))
}

func (c *compiler) choice(n *ast.ConditionalNode) part {
	test, a, b := c.compile(n.Cond), c.compile(n.Exp1), c.compile(n.Exp2)
	first := test.first
	if slices.ContainsFunc(c.pythonIfs, func(spot int) bool { return test.last < spot && spot < a.first }) {
		test, a = a, test // Python's "A if TEST else B" was parsed as "A ? TEST : B"
	}
	switch {
	case !test.isTest:
		return c.refuse(test.first, "rule.mixed_up")
	case a.isTest && !b.isTest:
		return c.refuse(b.first, "rule.number_in_choice")
	case b.isTest && !a.isTest:
		return c.refuse(a.first, "rule.number_in_choice")
	default:
		return part{choose(test.node, a.node, b.node), a.isTest, first, b.last}
	}
}

func (c *compiler) call(name string, spot int, arguments []ast.Node) part {
	switch {
	case functionsOfOne[name] != nil && len(arguments) == 1:
		return c.calculateOne(name, spot, c.compile(arguments[0]))
	case functionsOfOne[name] != nil:
		return c.refuse(spot, "rule.takes_one", words.With{"name": name})
	case functionsOfMany[name] == nil:
		return c.fail(unknownFunction(name, spot))
	case len(arguments) == 0:
		return c.refuse(spot, "rule.takes_some", words.With{"name": name})
	}
	result := c.calculateOne("float", spot, c.compile(arguments[0]))
	for _, argument := range arguments[1:] {
		result = c.calculate(functionsOfMany[name], name, spot, result, c.compile(argument))
	}
	return result
}

func (c *compiler) calculateOne(function string, spot int, argument part) part {
	return c.calculate(functionsOfOne[function], function, spot, argument, part{never, false, argument.last, argument.last})
}

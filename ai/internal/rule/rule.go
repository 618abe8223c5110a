// Package rule reads and runs a rule for when to hold, such as "turn >= 20".
// The language is the arithmetic and logic of Expr, spelt as pupils type it.
package rule

import (
	"errors"
	"math"
	"reflect"
	"sync"

	"github.com/expr-lang/expr"
	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/parser"
	"github.com/expr-lang/expr/vm"

	"pig/internal/words"
	"pig/model"
)

// Rule is safe to use from any goroutine.
type Rule struct {
	// CountsRolls is whether the rule reads rolls.
	CountsRolls bool

	source  *source
	program *vm.Program
	direct  direct // nil if only the machine can run it
}

// Compile reads a rule. Its error marks the spot.
func Compile(text string) (*Rule, error) {
	r := &Rule{source: respell(text)}
	if err := r.compile(); err != nil {
		return nil, r.source.locate(err)
	}
	return r, nil
}

func (r *Rule) compile() error {
	text := string(r.source.letters)
	tree, err := parser.Parse(text)
	if err != nil {
		return err
	}
	if r.CountsRolls, err = vet(tree.Node); err != nil {
		return err
	}
	names := newMachine().names
	if !r.CountsRolls {
		delete(names, "rolls") // so that a rule may still use it as a name of its own
	}
	wholePart := expr.Function("int", wholePart, new(func(float64) int), new(func(int) int))
	if r.program, err = expr.Compile(text, expr.Env(names), wholePart, expr.Patch(r.source)); err != nil {
		return err
	}
	r.direct = directOf(r.program.Node())
	return mustBeTrueOrFalse(r.program.Node(), false)
}

// mustBeTrueOrFalse looks at each answer that the rule can give, as a choice between two has no type of its own.
func mustBeTrueOrFalse(node ast.Node, chosen bool) error {
	switch n := node.(type) {
	case *ast.ConditionalNode:
		if err := mustBeTrueOrFalse(n.Exp1, true); err != nil {
			return err
		}
		return mustBeTrueOrFalse(n.Exp2, true)
	case *ast.VariableDeclaratorNode:
		return mustBeTrueOrFalse(n.Expr, chosen)
	}
	switch kind := node.Type().Kind(); {
	case kind != reflect.Int && kind != reflect.Float64:
		return nil
	case chosen:
		return problem(node, words.New("rule.number_in_choice"))
	default:
		return problem(node, words.New("rule.number"))
	}
}

// huge is past any score, with room to go on calculating.
const huge = 1e12

var errNoNumber = errors.New("not a number")

// wholePart is int(). Left to the processor, the whole part of infinity is negative.
func wholePart(arguments ...any) (any, error) {
	number, isFraction := arguments[0].(float64)
	switch {
	case !isFraction:
		return arguments[0], nil
	case math.IsNaN(number):
		return nil, errNoNumber
	default:
		return int(max(-huge, min(number, huge))), nil
	}
}

// Holds runs the rule.
func (r *Rule) Holds(s model.Situation) (bool, error) {
	if r.direct != nil {
		if answer := r.direct(s); !math.IsNaN(answer) {
			return answer == 1, nil
		}
	}
	m, _ := machines.Get().(*machine)
	defer machines.Put(m)
	answer, err := m.run(r.program, s)
	hold, isAnswer := answer.(bool)
	if err == nil && !isAnswer {
		err = problem(r.program.Node(), words.New("rule.number"))
	}
	if err != nil {
		slip := r.source.locate(err)
		slip.message = words.New("rule.fails", words.With{"me": s.Me, "opp": s.Opp, "turn": s.Turn, "cause": slip.message})
		return false, slip
	}
	return hold, nil
}

// LooksBackwards reports whether the rule opens a game by holding on little and
// rolling on a lot, as one does that says when to roll.
func (r *Rule) LooksBackwards() bool {
	onLittle, _ := r.Holds(model.Situation{Turn: 2, Rolls: 1, Goal: model.DefaultGoal})
	onALot, err := r.Holds(model.Situation{Turn: 60, Rolls: 15, Goal: model.DefaultGoal})
	return onLittle && !onALot && err == nil
}

// machine runs rules. A duel runs one millions of times, so machines are reused.
type machine struct {
	vm.VM
	// names is a map because the language reads one twice as fast as a struct.
	names map[string]any
	last  model.Situation
}

func newMachine() *machine {
	m := &machine{names: map[string]any{}}
	for _, name := range variables {
		m.names[name] = 0
	}
	return m
}

var machines = sync.Pool{New: func() any { return newMachine() }}

func (m *machine) run(program *vm.Program, s model.Situation) (any, error) {
	if s.Me != m.last.Me || s.Opp != m.last.Opp || s.Goal != m.last.Goal || s.Rolls != m.last.Rolls {
		m.names["me"], m.names["opp"], m.names["goal"], m.names["rolls"] = s.Me, s.Opp, s.Goal, s.Rolls
	}
	m.names["turn"], m.last = s.Turn, s
	return m.Run(program, m.names)
}

package ai

import (
	"fmt"
	"strings"
	"sync"

	"github.com/expr-lang/expr"
	"github.com/expr-lang/expr/parser"
	"github.com/expr-lang/expr/vm"

	"pig/ai/solver"
	"pig/model"
)

const exampleRule = "turn >= 20"

// machine runs rules. A duel runs one millions of times, so machines are reused.
type machine struct {
	vm.VM
	// names is a map because the language reads one twice as fast as a struct.
	names map[string]any
	last  model.Situation
}

func newMachine() *machine {
	return &machine{names: map[string]any{"me": 0, "opp": 0, "turn": 0, "goal": 0}}
}

var machines = sync.Pool{New: func() any { return newMachine() }}

func (m *machine) run(program *vm.Program, s model.Situation) (any, error) {
	if s.Me != m.last.Me || s.Opp != m.last.Opp || s.Goal != m.last.Goal {
		m.names["me"], m.names["opp"], m.names["goal"] = s.Me, s.Opp, s.Goal
	}
	m.names["turn"], m.last = s.Turn, s
	return m.Run(program, m.names)
}

func parseRule(text string) (solver.Policy, error) {
	program, err := compileRule(text)
	if err != nil {
		return nil, pointAt(text, err)
	}
	return func(s model.Situation) (bool, error) {
		m, _ := machines.Get().(*machine)
		defer machines.Put(m)
		answer, err := m.run(program, s)
		if err != nil {
			return false, fmt.Errorf("the rule fails at me=%d, opp=%d, turn=%d: %w", s.Me, s.Opp, s.Turn, pointAt(text, err))
		}
		hold, _ := answer.(bool)
		return hold, nil
	}, nil
}

func compileRule(text string) (*vm.Program, error) {
	tree, err := parser.Parse(text)
	if err != nil {
		return nil, err
	}
	if err := vet(tree.Node); err != nil {
		return nil, err
	}
	program, err := expr.Compile(text, expr.Env(newMachine().names), expr.AsBool())
	if err != nil && strings.HasPrefix(err.Error(), "expected bool") {
		return nil, problem(tree.Node, "a rule must be true or false, such as %s, but this is a number", exampleRule)
	}
	return program, err
}

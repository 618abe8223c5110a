package ai

import (
	"errors"
	"fmt"
	"strings"
	"sync"
	"unicode"

	"github.com/expr-lang/expr"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser"
	"github.com/expr-lang/expr/vm"

	"pig/ai/solver"
	"pig/model"
)

const exampleRule = "turn >= 20"

// ruleNames is model.Situation under the names that rules use.
type ruleNames struct {
	Me   int `expr:"me"`
	Opp  int `expr:"opp"`
	Turn int `expr:"turn"`
	Goal int `expr:"goal"`
}

// A duel runs a rule millions of times, so the machines that run it are reused.
type machine struct {
	vm.VM
	names ruleNames
}

var machines = sync.Pool{New: func() any { return new(machine) }}

func parseRule(text string) (solver.Policy, error) {
	program, err := compileRule(text)
	if err != nil {
		return nil, pointAt(text, err)
	}
	return func(s model.Situation) (bool, error) {
		m, _ := machines.Get().(*machine)
		defer machines.Put(m)
		m.names = ruleNames(s)
		answer, err := m.Run(program, &m.names)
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
	program, err := expr.Compile(text, expr.Env(&ruleNames{}), expr.AsBool())
	if err != nil && strings.HasPrefix(err.Error(), "expected bool") {
		return nil, problem(tree.Node, "a rule must be true or false, such as %s, but this is a number", exampleRule)
	}
	return program, err
}

// pointAt shows the rule with a mark under the spot that err is about.
func pointAt(rule string, err error) error {
	var located *file.Error
	if !errors.As(err, &located) {
		return errors.New(printable(err.Error()))
	}
	shown := []rune(printable(rule))
	spot := min(max(located.From, 0), len(shown))
	message := plainly(printable(located.Message), string(shown[spot:]))
	if strings.Contains(located.Message, "EOF") {
		spot = len(shown)
	}
	// A long rule is cut, so that the mark still lines up on a narrow screen.
	const before, after = 40, 30
	line, mark := string(shown[max(0, spot-before):min(len(shown), spot+after)]), min(spot, before)
	return fmt.Errorf("%s (at character %d)\n    %s\n    %s^", message, spot+1, line, strings.Repeat(" ", mark))
}

// plainly rewords the messages that beginners meet most. rest is the rule from the spot on.
func plainly(message, rest string) string {
	switch {
	case strings.Contains(message, "EOF"):
		return "the rule stops too early"
	case strings.Contains(message, "divide by zero"):
		return "there is no remainder after dividing by 0"
	case strings.HasPrefix(message, "unexpected token") && strings.HasPrefix(rest, "="):
		return "compare with ==, >= or <=, not ="
	case strings.HasPrefix(message, "unexpected token"):
		if _, token, found := strings.Cut(message, "("); found {
			return strings.TrimSuffix(token, ")") + " does not belong here"
		}
	}
	return message
}

// printable keeps a rule on one line, and its control characters off the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case !unicode.IsPrint(r):
			return unicode.ReplacementChar
		default:
			return r
		}
	}, text)
}

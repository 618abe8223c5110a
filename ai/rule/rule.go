// Package rule reads and runs a rule for when to hold, such as "turn >= 20".
// The language is arithmetic and logic, spelt as pupils type it. Expr parses it,
// compile.go checks it, and evaluate.go gives it its meaning.
package rule

import (
	"unicode/utf8"

	"github.com/expr-lang/expr/parser"

	"pig/internal/words"
	"pig/model"
)

// A rule has no loops, text or growing lists, so its size bounds its work.
const (
	maxLength = 1000
	maxParts  = 300
)

// Rule is safe to use from any goroutine.
type Rule struct {
	// CountsRolls is whether the rule reads rolls.
	CountsRolls bool

	source *source
	root   *node
	slots  int // for values that are worked out once and used again
}

// CheckLength refuses a text that is too long to be a rule.
func CheckLength(text string) error {
	if length := utf8.RuneCountInString(text); length > maxLength {
		return Refusal(words.New("rule.too_long", words.With{"most": maxLength, "length": length}))
	}
	return nil
}

// Compile reads a rule. Its error marks the spot.
func Compile(text string) (*Rule, error) {
	if err := CheckLength(text); err != nil {
		return nil, err
	}
	s := respell(text)
	tree, err := parser.Parse(string(s.letters))
	if err != nil {
		return nil, s.locate(s.explainSyntax(err))
	}
	c := compiler{source: s}
	root, slip := c.compileRule(tree.Node)
	if slip != nil {
		return nil, s.locate(slip)
	}
	return &Rule{CountsRolls: c.countsRolls, source: s, root: root, slots: c.slots}, nil
}

// Holds runs the rule. It fails where a calculation that it needs has no answer.
func (r *Rule) Holds(s model.Situation) (bool, error) {
	var e evaluation
	e.variables[0], e.variables[1], e.variables[2] = float64(s.Me), float64(s.Opp), float64(s.Turn)
	e.variables[3], e.variables[4] = float64(s.Goal), float64(s.Rolls)
	if r.slots > 0 {
		e.slots = make([]slot, r.slots)
	}
	hold := e.value(r.root) == yes
	if e.failed != nil {
		return false, r.failure(&e)
	}
	return hold, nil
}

func (r *Rule) failure(e *evaluation) error {
	with := words.With{"me": int(e.variables[0]), "opp": int(e.variables[1]), "turn": int(e.variables[2]), "cause": e.cause()}
	return r.source.locate(slipAt(e.failed.spot, "rule.fails", with))
}

// LooksBackwards reports whether the rule opens a game by holding on little and
// rolling on a lot, as one does that says when to roll.
func (r *Rule) LooksBackwards() bool {
	onLittle, _ := r.Holds(model.Situation{Turn: 2, Rolls: 1, Goal: model.DefaultGoal})
	onALot, err := r.Holds(model.Situation{Turn: 60, Rolls: 15, Goal: model.DefaultGoal})
	return onLittle && !onALot && err == nil
}

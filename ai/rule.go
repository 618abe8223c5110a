package ai

import (
	"fmt"
	"github.com/expr-lang/expr"

	"pig/ai/solver"
	"pig/model"
)

const maxRuleLength = 1000
const bestReply = "best-reply"

type ruleNames struct {
	Me   int `expr:"me"`
	Opp  int `expr:"opp"`
	Turn int `expr:"turn"`
	Goal int `expr:"goal"`
}

func parseRule(text string) (solver.Policy, error) {
	program, err := expr.Compile(text, expr.Env(ruleNames{}), expr.AsBool())
	if err != nil {
		return nil, err
	}
	return func(s model.Situation) (bool, error) {
		answer, err := expr.Run(program, ruleNames(s))
		if err != nil {
			return false, fmt.Errorf("the rule fails: %w", err)
		}
		return answer == true, nil
	}, nil
}

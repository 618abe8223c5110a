package learn

import (
	"pig/ai/solver"
	"pig/internal/words"
	"pig/model"
)

// MaxWhatIfGoal is the highest goal at which any rules are solved at once.
const MaxWhatIfGoal = 200

// WhatIf is the exact answers for some rules.
type WhatIf struct {
	// HoldAt are the turn totals that earn most in one turn, and Points what they earn on average.
	HoldAt []int   `json:"hold_at"`
	Points float64 `json:"points"`
	// First is the chance of the player who starts, if both play perfectly.
	First float64 `json:"first"`
	// Scores are at most ten, evenly spread. Map goes by those, the player's and then the
	// opponent's: it has the total at which perfect play first holds, or 0 if it rolls for the goal.
	Scores []int   `json:"scores"`
	Map    [][]int `json:"map"`
}

// WhatIfOf may have to solve the game.
func WhatIfOf(rules model.Rules) (WhatIf, error) {
	table, err := solver.ForRules(rules)
	if err != nil {
		return WhatIf{}, err
	}
	curve := CurveOf(rules.Variant)
	w := WhatIf{HoldAt: curve.Best(), First: table.Odds(model.Situation{}).Best()}
	w.Points = curve.Expected(w.HoldAt[0])
	for score := 0; score < rules.Goal; score += (rules.Goal + 9) / 10 {
		w.Scores = append(w.Scores, score)
	}
	for _, me := range w.Scores {
		row := make([]int, len(w.Scores))
		for i, opp := range w.Scores {
			if holds := table.Holds(me, opp); len(holds) > 0 {
				row[i] = holds[0].From
			}
		}
		w.Map = append(w.Map, row)
	}
	return w, nil
}

// CheckWhatIf reports why there is no answer for these rules at once, if there is none.
func CheckWhatIf(rules model.Rules) error {
	if rules.Goal < model.MinGoal || rules.Goal > MaxWhatIfGoal {
		return words.New("setup.goal", words.With{"least": model.MinGoal, "most": MaxWhatIfGoal, "goal": rules.Goal})
	}
	return nil
}

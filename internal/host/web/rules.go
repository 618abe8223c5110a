package web

import (
	"net/http"

	"pig/ai"
	"pig/internal/host/room"
	"pig/internal/learn"
	"pig/internal/present"
	"pig/internal/rulebook"
	"pig/internal/words"
	"pig/model"
)

// rulesJSON is the keys with which a request chooses a game's rules.
type rulesJSON struct {
	Goal int `json:"goal"`
	model.Spec
}

// usualRules is what a request means by the keys that it leaves out.
var usualRules = rulesJSON{Goal: model.DefaultGoal}

const rulesExample = `{"goal":100,"dice":"classic","sides":6,"bad":[2],"safe":2,"last_turn":false}`

// rules leaves the goal to be checked by whoever knows its limit.
func (j rulesJSON) rules() (model.Rules, error) {
	variant, err := j.Variant()
	if err != nil {
		return model.Rules{}, room.RefuseFor(room.Invalid, err)
	}
	return model.Rules{Goal: j.Goal, Variant: variant}, nil
}

// readRules is for a body that has nothing else, and may be left out.
func readRules(r *http.Request) (model.Rules, error) {
	body := usualRules
	if err := readOptional(r, &body, rulesExample); err != nil {
		return model.Rules{}, err
	}
	return body.rules()
}

// describedJSON is all that a form says of the rules that are chosen in it.
type describedJSON struct {
	rulebook.Terms
	MaxGoal int `json:"max_goal"`
	// Habits go by level.
	Habits map[string]words.Message `json:"habits"`
}

func describe(variant model.Variant) describedJSON {
	described := describedJSON{rulebook.TermsOf(variant), variant.MaxGoal(), map[string]words.Message{}}
	for _, level := range ai.Levels() {
		described.Habits[level.Name()] = present.Habit(level, variant)
	}
	return described
}

func describeRules(w http.ResponseWriter, r *http.Request) error {
	rules, err := readRules(r)
	if err != nil {
		return err
	}
	return reply(w, http.StatusOK, describe(rules.Variant))
}

func (s *Server) whatIf(w http.ResponseWriter, r *http.Request) error {
	rules, err := readRules(r)
	if err != nil {
		return err
	}
	if err := learn.CheckWhatIf(rules); err != nil {
		return room.RefuseFor(room.Invalid, err)
	}
	answer, err := inTurn(s, r, func() (learn.WhatIf, error) { return learn.WhatIfOf(rules) })
	if err != nil {
		return err
	}
	return reply(w, http.StatusOK, struct {
		learn.WhatIf
		Says []present.Figure `json:"says"`
	}{answer, present.WhatIf(answer)})
}

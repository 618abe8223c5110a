package learn

import (
	"pig/internal/rulebook"
	"pig/internal/words"
	"pig/model"
)

// The page's quizzes and a class's practice share this JSON. Browsers and classes store SituationJSON.

// SituationJSON is a position, from the side of the player who is to move.
type SituationJSON struct {
	Me   int `json:"me"`
	Opp  int `json:"opp"`
	Turn int `json:"turn"`
	Goal int `json:"goal"`
	model.Spec
}

// SituationToJSON readies a situation for encoding.
func SituationToJSON(s model.Situation) SituationJSON {
	return SituationJSON{s.Me, s.Opp, s.Turn, s.Goal, s.Variant.Spec()}
}

// Situation fails if no game has these figures.
func (j SituationJSON) Situation() (model.Situation, error) {
	variant, err := j.Variant()
	s := model.Situation{Me: j.Me, Opp: j.Opp, Turn: j.Turn, Goal: j.Goal, Variant: variant}
	if err != nil {
		return s, err
	}
	if s.Turn > model.MaxGoal+model.MaxOvershoot {
		return s, words.New("map.no_such_total", words.With{"total": s.Turn})
	}
	_, err = RecordAt(s)
	return s, err
}

// QuestionJSON is all that it takes to show a question.
type QuestionJSON struct {
	SituationJSON
	Book      *rulebook.Book `json:"book,omitempty"`
	AsksWhere bool           `json:"asks_where"`
	// Need is the highest total to hold at, and Usual the one to offer first.
	Need  int `json:"need"`
	Usual int `json:"usual"`
	// Faces add up to the turn total.
	Faces []model.Face `json:"faces"`
}

// QuestionToJSON readies a question for encoding.
func QuestionToJSON(q Question) QuestionJSON {
	return QuestionJSON{SituationToJSON(q.Situation), rulebook.TermsOf(q.Variant).Book, q.AsksWhere(), q.Need(), q.UsualAnswer(), append([]model.Face{}, FacesFor(q.Variant, q.Turn)...)}
}

// AnswerJSON is "roll" or "hold". A hold has its total if the question asks where.
type AnswerJSON struct {
	Move  string `json:"move"`
	Total int    `json:"total,omitempty"`
}

// To fails if it is no answer to that question.
func (j AnswerJSON) To(q Question) (Answer, error) {
	switch {
	case j.Move == MoveName(false):
		return RollOn, nil
	case j.Move != MoveName(true):
		return 0, words.New("refusal.bad_choice", words.With{"key": "move", "first": MoveName(false), "second": MoveName(true)})
	case !q.AsksWhere():
		return q.Hold(), nil
	case q.Allows(j.Total):
		return Answer(j.Total), nil
	default:
		return 0, words.New("practice.bad_total", words.With{"most": q.Need()})
	}
}

package web

import (
	"net/http"

	"pig/internal/host/class"
	"pig/internal/learn"
	"pig/model"
)

func startShared(t class.Teacher, r *http.Request) error {
	body := struct {
		rulesJSON
		Rounds   int  `json:"rounds"`
		RealDice bool `json:"real_dice"`
	}{Rounds: model.DefaultRounds}
	if err := readOptional(r, &body, `{"rounds":5,"dice":"classic","bad":[2],"safe":2,"real_dice":false}`); err != nil {
		return err
	}
	rules, err := body.rules()
	if err != nil {
		return err
	}
	return t.StartShared(class.SharedSetup{Rounds: body.Rounds, Variant: rules.Variant, RealDice: body.RealDice})
}

func rollShared(t class.Teacher, r *http.Request) error {
	var body struct {
		Roll  *int         `json:"roll"`
		Faces []model.Face `json:"faces"`
	}
	if err := readRequired(r, &body, "roll", &body.Roll, `{"roll":0,"faces":[4]}`); err != nil {
		return err
	}
	return t.Roll(*body.Roll, body.Faces)
}

// withRoll reads the number of the throw that a request is about, and passes it to act.
func withRoll(r *http.Request, act func(roll int) error) error {
	var body struct {
		Roll *int `json:"roll"`
	}
	if err := readRequired(r, &body, "roll", &body.Roll, `{"roll":1}`); err != nil {
		return err
	}
	return act(*body.Roll)
}

func undoThrow(t class.Teacher, r *http.Request) error { return withRoll(r, t.Undo) }

func countDown(t class.Teacher, r *http.Request) error {
	body := struct {
		Roll    *int `json:"roll"`
		Seconds int  `json:"seconds"`
	}{Seconds: class.UsualCountdown}
	if err := readRequired(r, &body, "roll", &body.Roll, `{"roll":0,"seconds":3}`); err != nil {
		return err
	}
	return t.CountDown(*body.Roll, body.Seconds)
}

func setPace(t class.Teacher, r *http.Request) error {
	var body struct {
		Seconds *int `json:"seconds"`
	}
	if err := readRequired(r, &body, "seconds", &body.Seconds, `{"seconds":8}`); err != nil {
		return err
	}
	return t.SetPace(*body.Seconds)
}

func holdShared(p class.Pupil, r *http.Request) error { return withRoll(r, p.Hold) }

func startPairs(t class.Teacher, r *http.Request) error {
	body := struct {
		rulesJSON
		Computer string `json:"computer"`
		Without  []int  `json:"without"`
	}{rulesJSON: usualRules, Computer: "medium"}
	if err := readOptional(r, &body, `{"goal":100,"dice":"classic","bad":[1],"computer":"medium","without":[3]}`); err != nil {
		return err
	}
	rules, err := body.rules()
	if err != nil {
		return err
	}
	return t.StartPairs(class.PairsSetup{Goal: rules.Goal, Variant: rules.Variant, Computer: body.Computer, Without: body.Without})
}

func pairAgain(t class.Teacher, r *http.Request) error {
	var body struct {
		Round   *int  `json:"round"`
		Without []int `json:"without"`
		Force   bool  `json:"force"`
	}
	if err := readRequired(r, &body, "round", &body.Round, `{"round":1,"without":[3],"force":false}`); err != nil {
		return err
	}
	return t.PairAgain(*body.Round, body.Without, body.Force)
}

func settleGame(t class.Teacher, r *http.Request) error {
	var body struct {
		Game   *string `json:"game"`
		Winner int     `json:"winner"`
	}
	if err := readRequired(r, &body, "game", &body.Game, `{"game":"K7M3P","winner":3}`); err != nil {
		return err
	}
	return t.Settle(*body.Game, body.Winner)
}

func startLeague(t class.Teacher, r *http.Request) error {
	rules, err := readRules(r)
	if err != nil {
		return err
	}
	return t.StartLeague(rules.Goal, rules.Variant)
}

func readRule(r *http.Request) (string, error) {
	var body struct {
		Rule string `json:"rule"`
	}
	err := read(r, &body, `{"rule":"turn >= 20"}`)
	return body.Rule, err
}

func tryRule(w http.ResponseWriter, r *http.Request, c *class.Class) error {
	token, err := needToken(r)
	if err != nil {
		return err
	}
	visitor, err := c.Visit(token)
	if err != nil {
		return err
	}
	rule, err := readRule(r)
	if err != nil {
		return err
	}
	trial, err := visitor.Try(r.Context(), rule)
	if err != nil {
		return err
	}
	return reply(w, http.StatusOK, trial)
}

func handIn(p class.Pupil, r *http.Request) error {
	rule, err := readRule(r)
	if err != nil {
		return err
	}
	return p.HandIn(rule)
}

func startPractice(t class.Teacher, r *http.Request) error {
	rules, err := readRules(r)
	if err != nil {
		return err
	}
	return t.StartPractice(rules.Variant)
}

func answerInClass(p class.Pupil, r *http.Request) error {
	var body struct {
		Question *int `json:"question"`
		learn.AnswerJSON
	}
	if err := readRequired(r, &body, "question", &body.Question, `{"question":1,"move":"hold","total":20}`); err != nil {
		return err
	}
	return p.Answer(*body.Question, body.AnswerJSON)
}

func startWhatIf(t class.Teacher, r *http.Request) error {
	rules, err := readRules(r)
	if err != nil {
		return err
	}
	return t.StartWhatIf(rules.Goal, rules.Variant)
}

func guess(p class.Pupil, r *http.Request) error {
	var body struct {
		HoldAt *int `json:"hold_at"`
	}
	if err := readRequired(r, &body, "hold_at", &body.HoldAt, `{"hold_at":20}`); err != nil {
		return err
	}
	return p.Guess(*body.HoldAt)
}

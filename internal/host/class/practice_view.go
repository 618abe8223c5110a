package class

import (
	"cmp"
	"slices"

	"pig/internal/learn"
	"pig/internal/words"
)

// PracticeView is a round of practice. Only the teacher gets the overview.
type PracticeView struct {
	Questions []learn.QuestionJSON `json:"questions"`
	Over      bool                 `json:"over"`
	*PracticeOverview
}

// PracticeOverview is how the class has answered.
type PracticeOverview struct {
	// Tallies go by question. Hardest has the numbers of those that anyone got wrong, from 1 and the hardest first.
	Tallies []QuestionTally `json:"tallies"`
	Hardest []int           `json:"hardest"`
	Pupils  []PracticeRow   `json:"pupils"`
}

// QuestionTally counts the answers to one question. It has the solution once the round is over.
type QuestionTally struct {
	Answered int            `json:"answered"`
	Wrong    int            `json:"wrong"`
	Best     *words.Message `json:"best,omitzero"`
	Reason   *learn.Reason  `json:"reason,omitzero"`
}

// PracticeRow is how far a pupil has come.
type PracticeRow struct {
	Named
	Answered int `json:"answered"`
	Right    int `json:"right"`
}

// OwnPractice is a pupil's part in the round.
type OwnPractice struct {
	// Marks say for each answer so far whether it was right, and Mark is what the latest was told.
	Marks []bool      `json:"marks"`
	Mark  *learn.Mark `json:"mark"`
	// Summary is there once no answer is left to give.
	Summary *words.Message `json:"summary"`
}

func (a *practice) show(view *View, v viewer) {
	view.Practice = &PracticeView{Over: a.over}
	for _, question := range a.questions {
		view.Practice.Questions = append(view.Practice.Questions, learn.QuestionToJSON(question))
	}
	if view.You != nil {
		view.You.OwnPractice = a.own(a.answers[v.who])
	} else if v.who == teacher {
		view.Practice.PracticeOverview = a.overview(v.state)
	}
}

func (a *practice) own(answers []givenAnswer) *OwnPractice {
	own := &OwnPractice{Marks: []bool{}}
	for _, answer := range answers {
		own.Marks = append(own.Marks, answer.Right)
	}
	if len(answers) == 0 {
		return own
	}
	if mark, err := a.mark(len(answers)-1, answers[len(answers)-1].AnswerJSON); err == nil { // it was accepted when it was given
		own.Mark = &mark
	}
	if a.over || len(answers) == len(a.questions) {
		own.Summary = new((&learn.Quiz{Questions: a.questions, Marks: own.Marks}).Score())
	}
	return own
}

func (a *practice) overview(s *state) *PracticeOverview {
	overview := &PracticeOverview{Tallies: make([]QuestionTally, len(a.questions)), Pupils: []PracticeRow{}}
	for p := range s.present() {
		answers, joined := a.answers[p.number]
		row := PracticeRow{Named: p.named(), Answered: len(answers)}
		for i, answer := range answers {
			overview.Tallies[i].Answered++
			if answer.Right {
				row.Right++
			} else {
				overview.Tallies[i].Wrong++
			}
		}
		if joined {
			overview.Pupils = append(overview.Pupils, row)
		}
	}
	overview.Hardest = hardest(overview.Tallies)
	for i := 0; a.over && i < len(a.questions); i++ {
		if mark, err := a.questions[i].Mark(learn.RollOn); err == nil { // any answer is told the same
			overview.Tallies[i].Best, overview.Tallies[i].Reason = &mark.Best, &mark.Reason
		}
	}
	return overview
}

// hardest goes by the share of wrong answers. A question that under half of those who began have reached comes last, as a few answers prove little.
func hardest(tallies []QuestionTally) []int {
	numbers := []int{}
	for i, tally := range tallies {
		if tally.Wrong > 0 {
			numbers = append(numbers, i+1)
		}
	}
	hardness := func(number int) float64 {
		tally := tallies[number-1]
		share := float64(tally.Wrong) / float64(tally.Answered)
		if 2*tally.Answered < tallies[0].Answered {
			return share - 1
		}
		return share
	}
	slices.SortStableFunc(numbers, func(a, b int) int { return cmp.Compare(hardness(b), hardness(a)) })
	return numbers
}

// results have a 1 for each right answer and a 0 for each wrong one, so that a spreadsheet can add them up.
func (a *practice) results(s *state) [][]any {
	rows := [][]any{{term("column.name"), term("column.right"), term("column.answered")}}
	for i := range a.questions {
		rows[0] = append(rows[0], term("column.question", words.With{"number": i + 1}))
	}
	for _, pupil := range a.overview(s).Pupils {
		row := []any{pupil.Name, pupil.Right, pupil.Answered}
		for _, answer := range a.answers[pupil.Pupil] {
			row = append(row, map[bool]int{true: 1}[answer.Right])
		}
		rows = append(rows, append(row, slices.Repeat([]any{""}, len(rows[0])-len(row))...))
	}
	return rows
}

package class

import (
	"slices"
	"strings"
	"testing"

	"pig/internal/learn"
	"pig/model"
)

// answer has a pupil answer their next question, rightly or wrongly.
func (r *fixture) answer(pupil int, rightly bool) {
	r.t.Helper()
	view := r.phone(pupil)
	number := len(view.You.Marks) + 1
	question := learn.Question{Situation: must(view.Practice.Questions[number-1].Situation())}
	for total := range question.Need() + 1 {
		typed := learn.AnswerJSON{Move: learn.MoveName(total > 0), Total: total}
		if must(question.Mark(must(typed.To(question)))).Right == rightly {
			r.ok(r.pupil(pupil).Answer(number, typed))
			return
		}
	}
	r.t.Fatalf("%+v has no such answer", question)
}

func TestPracticeFindsTheHardestQuestionAndKeepsEveryAnswer(t *testing.T) {
	r := newFixture(t, "Ada", "Bo", "Cy")
	r.ok(r.teacher.StartPractice(model.Classic))
	for pupil, answers := range map[int][]bool{1: {true, false, false}, 2: {false, false}, 3: {true, true}} {
		for _, right := range answers {
			r.answer(pupil, right)
		}
	}
	roll := learn.AnswerJSON{Move: "roll"}
	r.expect("class.stale", r.pupil(2).Answer(2, roll))
	r.expect("class.stale", r.pupil(2).Answer(4, roll))
	r.expect("refusal.bad_choice", r.pupil(2).Answer(3, learn.AnswerJSON{Move: "dance"}))
	r.restartUnchanged()
	if wall := r.wall().Practice; !slices.Equal(wall.Hardest, []int{2, 1, 3}) || wall.Tallies[1].Wrong != 2 || wall.Tallies[1].Best != nil || r.phone(1).Practice.PracticeOverview != nil {
		t.Errorf("while it runs, the wall has %+v", wall.PracticeOverview)
	}
	r.ok(r.teacher.Stop())
	r.expect("class.activity_over", r.pupil(2).Answer(3, roll))
	if got := r.phone(1).You.Summary.String(); got != "You got 1 of 3 right." || r.wall().Practice.Tallies[1].Best == nil {
		t.Errorf("got %q", got)
	}
	if got := r.csv(1); !strings.Contains(got, "name,right,answered,question 1,") || !strings.Contains(got, "Ada,1,3,1,0,0,,") {
		t.Errorf("got %s", got)
	}
}

func TestJoiningAgainImprovesNoAnswer(t *testing.T) {
	r := newFixture(t, "Ada", "Ada")
	r.ok(r.teacher.StartPractice(model.Classic))
	r.answer(1, false)
	r.answer(2, true)
	r.answer(2, true)
	r.ok(r.teacher.Merge(2, 1))
	if got := r.phone(2).You.Marks; !slices.Equal(got, []bool{false, true}) {
		t.Errorf("got %v", got)
	}
}

func TestEveryKindOfDiceHasAWholeRound(t *testing.T) {
	r := newFixture(t, "Ada")
	for _, dice := range model.Kinds() {
		r.ok(r.teacher.StartPractice(dice))
		if questions := r.phone(1).Practice.Questions; len(questions) != learn.RoundLength || questions[0].Dice != dice.Kind().Name {
			t.Errorf("got %+v", questions)
		}
	}
}

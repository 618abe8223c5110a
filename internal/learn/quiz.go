package learn

import (
	"slices"
	"time"

	"pig/internal/words"
)

// Quiz asks questions one at a time: those of Practice, of a lesson, or of a review's Test yourself.
type Quiz struct {
	Questions []Question
	// Marks say for each answer so far whether it was right. Asked is the index of the question on show.
	Marks []bool
	Asked int
	// ComingBack counts the wrong answers whose questions will be asked on a later day.
	ComingBack int
	// In Practice, the player's rating began at RatedBefore and now stands at Rating. Elsewhere both are 0.
	RatedBefore, Rating int

	// passed is set in a lesson, and is called once every answer has been right.
	passed func()
	judge  func(Question, Answer) (Mark, error)
	// notes say where a question came from, by its source.
	notes map[Source]string
}

// PracticeQuiz asks a round's questions, and notes the answers in it.
func PracticeQuiz(round *Round, now func() time.Time) *Quiz {
	quiz := &Quiz{Questions: round.Questions, RatedBefore: round.Rating.Shown(), Rating: round.Rating.Shown(), notes: map[Source]string{
		OwnError: "practice.from_own_game", NearOwnError: "practice.near_own_game", Missed: "practice.missed_before",
	}}
	quiz.judge = func(question Question, answer Answer) (Mark, error) {
		mark, err := question.Mark(answer)
		if round.Answered(question, mark.Right, now()) && !mark.Right {
			quiz.ComingBack++
		}
		quiz.Rating = round.Rating.Shown()
		return mark, err
	}
	return quiz
}

// ErrorQuiz asks the questions of QuestionsOn.
func ErrorQuiz(questions []Question) *Quiz {
	return &Quiz{Questions: questions, judge: Question.Mark, notes: map[Source]string{
		OwnError: "practice.from_this_game", NearOwnError: "practice.near_this_game",
	}}
}

// LessonQuiz asks a lesson's questions, and marks them by its own rule.
func LessonQuiz(number int, passed func()) *Quiz {
	return &Quiz{Questions: Lessons()[number].Questions, passed: passed, judge: func(question Question, answer Answer) (Mark, error) {
		return MarkByLesson(number, question, answer), nil
	}}
}

// Question is the one on show.
func (q *Quiz) Question() Question { return q.Questions[q.Asked] }

// Answer marks an answer to the question on show. The note may be zero.
func (q *Quiz) Answer(answer Answer) (mark Mark, note words.Message) {
	mark, err := q.judge(q.Question(), answer)
	q.Marks = append(q.Marks, mark.Right)
	if q.passed != nil && q.AllRight() {
		q.passed()
	}
	if err != nil {
		return mark, words.Of(err)
	}
	return mark, words.New(q.notes[q.Question().Source])
}

// Next goes on to the next question, and reports whether there was one.
func (q *Quiz) Next() bool {
	if q.Asked+1 >= len(q.Questions) {
		return false
	}
	q.Asked++
	return true
}

// AllRight reports whether every question has had its right answer.
func (q *Quiz) AllRight() bool {
	return len(q.Marks) == len(q.Questions) && !slices.Contains(q.Marks, false)
}

// Score sums up the answers.
func (q *Quiz) Score() words.Message {
	right := len(slices.DeleteFunc(slices.Clone(q.Marks), func(right bool) bool { return !right }))
	if len(q.Questions) == 0 && q.Rating > 0 {
		return words.New("class.no_questions")
	}
	if q.AllRight() {
		return words.New("practice.all_right")
	}
	return words.New("practice.score", words.With{"right": right, "total": len(q.Marks)})
}

// Outcome is what the answers have changed: whether a lesson is done or, in Practice, the rating and what comes back.
func (q *Quiz) Outcome() []words.Message {
	var outcome []words.Message
	switch {
	case q.passed != nil && q.AllRight():
		outcome = append(outcome, words.New("lesson.done"))
	case q.passed != nil:
		outcome = append(outcome, words.New("lesson.not_done"))
	case q.Rating != q.RatedBefore:
		outcome = append(outcome, words.New("practice.rating_went", words.With{"before": q.RatedBefore, "after": q.Rating}))
	case q.Rating > 0:
		outcome = append(outcome, words.New("progress.rating", words.With{"rating": q.Rating}))
	}
	if q.ComingBack > 0 {
		outcome = append(outcome, words.New("practice.coming_back", words.With{"count": q.ComingBack}))
	}
	return outcome
}

package controller

import (
	"math/rand/v2"
	"slices"

	"pig/internal/learn"
	"pig/internal/words"
	"pig/model"
)

// Quiz asks questions one at a time: those of Practice, of a lesson, or of a review's Try again.
type Quiz struct {
	Questions []learn.Question
	// Marks say for each answer so far whether it was right. Asked is the index of the question on show.
	Marks []bool
	Asked int
	// ComingBack counts the wrong answers whose questions will be asked on a later day.
	ComingBack int

	judge func(learn.Question, learn.Answer) (learn.Mark, error)
	// notes say where a question came from, by its source.
	notes map[learn.Source]string
}

// Practise makes a round of questions in the background, on one habit or on any, and then calls done.
func (c *Controller) Practise(focus learn.Habit, done func(*Quiz)) {
	clock := c.services.Clock
	request := learn.RoundRequest{
		Player: c.Play.PlayerName(), History: c.services.History, Notebook: c.services.Notebook,
		Rules: c.Play.opened.Rules, Focus: focus, Now: clock.Now(), Chance: c.newRand(),
	}
	c.background(func() func() {
		round, err := learn.NewRound(request)
		quiz := &Quiz{Questions: round.Questions, notes: map[learn.Source]string{
			learn.OwnError: "practice.from_own_game", learn.NearOwnError: "practice.near_own_game", learn.Missed: "practice.missed_before",
		}}
		quiz.judge = func(question learn.Question, answer learn.Answer) (learn.Mark, error) {
			mark, err := question.Mark(answer)
			if round.Answered(question, mark.Right, clock.Now()) && !mark.Right {
				quiz.ComingBack++
			}
			return mark, err
		}
		return func() {
			c.report("window.history.unreadable", err)
			done(quiz)
		}
	})
}

// TryAgain asks about seat's errors in one game.
func (c *Controller) TryAgain(review learn.Review, seat model.Seat) *Quiz {
	return &Quiz{Questions: learn.QuestionsOn(review, seat, c.newRand()), judge: learn.Question.Mark, notes: map[learn.Source]string{
		learn.OwnError: "practice.from_this_game", learn.NearOwnError: "practice.near_this_game",
	}}
}

// LessonQuiz asks a lesson's questions, and marks them by its own rule.
func LessonQuiz(number int) *Quiz {
	return &Quiz{Questions: learn.Lessons()[number].Questions, judge: func(question learn.Question, answer learn.Answer) (learn.Mark, error) {
		return learn.MarkByLesson(number, question, answer), nil
	}}
}

// newRand is seeded by the clock, so that a test's questions are always the same.
func (c *Controller) newRand() *rand.Rand {
	return rand.New(rand.NewPCG(uint64(c.services.Clock.Now().UnixNano()), 0))
}

// Question is the one on show.
func (q *Quiz) Question() learn.Question { return q.Questions[q.Asked] }

// Answer marks an answer to the question on show. The note may be zero.
func (q *Quiz) Answer(answer learn.Answer) (mark learn.Mark, note words.Message) {
	mark, err := q.judge(q.Question(), answer)
	q.Marks = append(q.Marks, mark.Right)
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

// Score sums up the answers.
func (q *Quiz) Score() words.Message {
	right := len(slices.DeleteFunc(slices.Clone(q.Marks), func(right bool) bool { return !right }))
	if right == len(q.Marks) {
		return words.New("practice.all_right")
	}
	return words.New("practice.score", words.With{"right": right, "total": len(q.Marks)})
}

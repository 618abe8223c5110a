package controller

import (
	"math/rand/v2"
	"slices"

	"pig/internal/learn"
	"pig/internal/words"
	"pig/model"
)

// Quiz asks questions one at a time: those of Practice, of a lesson, or of a review's Test yourself.
type Quiz struct {
	Questions []learn.Question
	// Marks say for each answer so far whether it was right. Asked is the index of the question on show.
	Marks []bool
	Asked int
	// ComingBack counts the wrong answers whose questions will be asked on a later day.
	ComingBack int
	// In Practice, the player's rating began at RatedBefore and now stands at Rating. Elsewhere both are 0.
	RatedBefore, Rating int

	// passed, if set, is called once every answer has been right.
	passed func()
	judge  func(learn.Question, learn.Answer) (learn.Mark, error)
	// notes say where a question came from, by its source.
	notes map[learn.Source]string
}

// Practise makes a round of questions for a player in the background, on one habit or on any, and then calls done.
func (c *Controller) Practise(player string, focus learn.Habit, done func(*Quiz)) {
	clock := c.services.Clock
	c.Play.tally.Welcome = words.Message{} // which may count the questions that were due
	request := learn.RoundRequest{
		Player: player, History: c.services.History, Notebook: c.services.Notebook,
		Rules: c.Play.opened.Rules, Focus: focus, Now: clock.Now(), Chance: c.newRand(),
	}
	c.background(func() func() {
		round, err := learn.NewRound(request)
		quiz := &Quiz{Questions: round.Questions, RatedBefore: round.Rating.Shown(), Rating: round.Rating.Shown(), notes: map[learn.Source]string{
			learn.OwnError: "practice.from_own_game", learn.NearOwnError: "practice.near_own_game", learn.Missed: "practice.missed_before",
		}}
		quiz.judge = func(question learn.Question, answer learn.Answer) (learn.Mark, error) {
			mark, err := question.Mark(answer)
			if round.Answered(question, mark.Right, clock.Now()) && !mark.Right {
				quiz.ComingBack++
			}
			quiz.Rating = round.Rating.Shown()
			return mark, err
		}
		return func() {
			c.report("window.history.unreadable", err)
			done(quiz)
		}
	})
}

// QuizOnErrors asks about seat's errors in one game.
func (c *Controller) QuizOnErrors(review learn.Review, seat model.Seat) *Quiz {
	return &Quiz{Questions: learn.QuestionsOn(review, seat, c.newRand()), judge: learn.Question.Mark, notes: map[learn.Source]string{
		learn.OwnError: "practice.from_this_game", learn.NearOwnError: "practice.near_this_game",
	}}
}

// LessonQuiz asks a player a lesson's questions, and marks them by its own rule.
func (c *Controller) LessonQuiz(player string, number int) *Quiz {
	return &Quiz{
		Questions: learn.Lessons()[number].Questions, passed: func() { c.People.noteLesson(player, number) },
		judge: func(question learn.Question, answer learn.Answer) (learn.Mark, error) {
			return learn.MarkByLesson(number, question, answer), nil
		},
	}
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
	if q.AllRight() {
		return words.New("practice.all_right")
	}
	return words.New("practice.score", words.With{"right": right, "total": len(q.Marks)})
}

package controller

import (
	"math/rand/v2"

	"pig/internal/learn"
	"pig/internal/words"
	"pig/model"
)

// Practise makes a round of questions for a player in the background, on one habit or on any, and then calls done.
func (c *Controller) Practise(player string, focus learn.Habit, done func(*learn.Quiz)) {
	clock := c.services.Clock
	c.Play.tally.Welcome = words.Message{} // which may count the questions that were due
	request := learn.RoundRequest{
		Player: player, History: c.services.History, Notebook: c.services.Notebook,
		Rules: c.Play.opened.Rules, Focus: focus, Now: clock.Now(), Chance: c.newRand(),
	}
	c.background(func() func() {
		round, err := learn.NewRound(request)
		quiz := learn.PracticeQuiz(round, clock.Now)
		return func() {
			c.report("window.history.unreadable", err)
			done(quiz)
		}
	})
}

// QuizOnErrors asks about seat's errors in one game.
func (c *Controller) QuizOnErrors(review learn.Review, seat model.Seat) *learn.Quiz {
	return learn.ErrorQuiz(learn.QuestionsOn(review, seat, c.newRand()))
}

// LessonQuiz asks a player a lesson's questions, and notes when it is done.
func (c *Controller) LessonQuiz(player string, number int) *learn.Quiz {
	return learn.LessonQuiz(number, func() { c.People.noteLesson(player, number) })
}

// newRand is seeded by the clock, so that a test's questions are always the same.
func (c *Controller) newRand() *rand.Rand {
	return rand.New(rand.NewPCG(uint64(c.services.Clock.Now().UnixNano()), 0))
}

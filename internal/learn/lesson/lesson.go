// Package lesson holds the three lessons, which together are the Hard level, and works out what each is worth.
package lesson

import (
	"math"
	"slices"

	"pig/internal/learn/practice"
	"pig/internal/learn/reason"
	"pig/internal/words"
	"pig/model"
)

// The numbers that the lessons teach, for one die and a goal of 100.
const (
	// BreakEven is the stake at which a roll gains as much as it loses.
	BreakEven = 20
	// Target is the turn total to hold at when the scores are level.
	Target = BreakEven + 1
	// Step is the difference of scores that moves the target by one.
	Step = 8
	// RaceFrom is the score, of either player, from which to roll for the goal.
	RaceFrom = 71
)

// Lesson is a few sentences, a rule to keep, and some questions.
type Lesson struct {
	ID                    reason.Lesson
	Title, Summary, Story words.Message
	Rule                  words.Message
	Questions             []practice.Question
}

// All are in the order that they build on each other.
func All() []Lesson {
	numbers := words.With{"even": BreakEven, "target": Target, "step": Step, "half": Step / 2, "race": RaceFrom}
	say := func(id string) words.Message { return words.New(id, numbers) }
	return []Lesson{
		{
			reason.WhyTwenty, say("lesson.twenty.title"), say("lesson.twenty.summary"), say("lesson.twenty.story"), say("lesson.twenty.rule"),
			[]practice.Question{ask(0, 0, 12), ask(22, 24, 26), ask(24, 22, 17)},
		},
		{
			reason.KeepPace, say("lesson.pace.title"), say("lesson.pace.summary"), say("lesson.pace.story"), say("lesson.pace.rule"),
			[]practice.Question{ask(10, 50, 22), ask(50, 2, 18), ask(10, 42, 0)},
		},
		{
			reason.WhenToRace, say("lesson.race.title"), say("lesson.race.summary"), say("lesson.race.story"), say("lesson.race.rule"),
			[]practice.Question{ask(40, 85, 30), ask(30, 30, 27), ask(75, 60, 22)},
		},
	}
}

func ask(me, opp, turn int) practice.Question {
	return practice.Question{Situation: model.Situation{Me: me, Opp: opp, Turn: turn, Goal: model.DefaultGoal}}
}

// Number is a lesson's place in All, or -1.
func Number(id reason.Lesson) int {
	return slices.IndexFunc(All(), func(l Lesson) bool { return l.ID == id })
}

// HoldAt is the turn total at which someone holds who has learnt the lessons up to that number.
func HoldAt(number int, s model.Situation) int {
	target := Target
	if number >= 1 {
		target += int(math.Floor(float64(s.Opp-s.Me)/Step + 0.5))
	}
	if number >= 2 && max(s.Me, s.Opp) >= RaceFrom {
		target = s.Goal
	}
	return min(target, s.Goal-s.Me)
}

// Mark judges an answer by a lesson's own rule, and works that rule through.
func Mark(number int, q practice.Question, answer practice.Answer) practice.Mark {
	target := HoldAt(number, q.Situation)
	with := words.With{"total": target, "stake": q.Turn, "usual": Target, "gap": max(q.Opp-q.Me, q.Me-q.Opp), "shift": max(target-Target, Target-target)}
	mark := practice.Mark{Right: (answer != practice.Roll) == (q.Turn >= target), Best: words.New("lesson.so_roll", with)}
	switch {
	case q.AsksWhere():
		mark.Right, mark.Best = int(answer) == target, words.New("lesson.so_hold_at", with)
	case q.Turn >= target:
		mark.Best = words.New("lesson.so_hold", with)
	}
	why := words.New("lesson.level", with)
	switch {
	case number >= 2 && max(q.Me, q.Opp) >= RaceFrom:
		why = words.New("lesson.racing", with, words.With{"score": max(q.Me, q.Opp), "count": target})
	case target > Target:
		why = words.New("lesson.behind", with)
	case target < Target:
		why = words.New("lesson.ahead", with)
	}
	mark.Reason.Sentences = []words.Message{why}
	return mark
}

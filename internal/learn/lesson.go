package learn

import (
	"math"
	"slices"

	"pig/internal/words"
	"pig/model"
)

// The numbers that the lessons teach, for one die and a goal of 100.
const (
	// BreakEven is the stake at which a roll gains as much as it loses.
	BreakEven = 20
	// EvenTarget is the turn total to hold at when the scores are level.
	EvenTarget = BreakEven + 1
	// PaceStep is the difference of scores that moves the target by one.
	PaceStep = 8
	// RaceFrom is the score, of either player, from which to roll for the goal.
	RaceFrom = 71
)

// Lesson is a few sentences, a rule to keep, and some questions.
type Lesson struct {
	ID                    LessonID
	Title, Summary, Story words.Message
	Rule                  words.Message
	Questions             []Question
}

// Lessons are in the order that they build on each other. Together they are the Hard level.
func Lessons() []Lesson {
	numbers := words.With{"even": BreakEven, "target": EvenTarget, "step": PaceStep, "half": PaceStep / 2, "race": RaceFrom}
	say := func(id string) words.Message { return words.New(id, numbers) }
	return []Lesson{
		{
			WhyTwenty, say("lesson.twenty.title"), say("lesson.twenty.summary"), say("lesson.twenty.story"), say("lesson.twenty.rule"),
			[]Question{lessonQuestion(0, 0, 12), lessonQuestion(22, 24, 26), lessonQuestion(24, 22, 17)},
		},
		{
			KeepPace, say("lesson.pace.title"), say("lesson.pace.summary"), say("lesson.pace.story"), say("lesson.pace.rule"),
			[]Question{lessonQuestion(10, 50, 22), lessonQuestion(50, 2, 18), lessonQuestion(10, 42, 0)},
		},
		{
			WhenToRace, say("lesson.race.title"), say("lesson.race.summary"), say("lesson.race.story"), say("lesson.race.rule"),
			[]Question{lessonQuestion(40, 85, 30), lessonQuestion(30, 30, 27), lessonQuestion(75, 60, 22)},
		},
	}
}

func lessonQuestion(me, opp, turn int) Question {
	return Question{Situation: model.Situation{Me: me, Opp: opp, Turn: turn, Goal: model.DefaultGoal}}
}

// LessonNumber is a lesson's place in All, or -1.
func LessonNumber(id LessonID) int {
	return slices.IndexFunc(Lessons(), func(l Lesson) bool { return l.ID == id })
}

// LessonTarget is the turn total at which someone holds who has learnt the lessons up to that number.
func LessonTarget(number int, s model.Situation) int {
	target := EvenTarget
	if number >= 1 {
		target += int(math.Floor(float64(s.Opp-s.Me)/PaceStep + 0.5))
	}
	if number >= 2 && max(s.Me, s.Opp) >= RaceFrom {
		target = s.Goal
	}
	return min(target, s.Goal-s.Me)
}

// MarkByLesson judges an answer by a lesson's own rule, and works that rule through.
func MarkByLesson(number int, q Question, answer Answer) Mark {
	target := LessonTarget(number, q.Situation)
	with := words.With{"total": target, "stake": q.Turn, "usual": EvenTarget, "gap": max(q.Opp-q.Me, q.Me-q.Opp), "shift": max(target-EvenTarget, EvenTarget-target)}
	mark := Mark{Right: (answer != RollOn) == (q.Turn >= target), Best: words.New("lesson.so_roll", with)}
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
	case target > EvenTarget:
		why = words.New("lesson.behind", with)
	case target < EvenTarget:
		why = words.New("lesson.ahead", with)
	}
	mark.Reason.Sentences = []words.Message{why}
	return mark
}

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

// lessonRules are those of the game that the lessons are for.
var lessonRules = model.Rules{Goal: model.DefaultGoal}

// The lessons' numbers, from 0.
const (
	paceLesson = 1
	raceLesson = 2
	lastLesson = 3
)

// Limits are the last lesson's rule: keep pace, but never hold if the opponent
// has Opp, if the player would then have Own, or if the two would have Both together.
type Limits struct{ Opp, Own, Both int }

// BestLimits win most often against perfect play, of all multiples of 5. A test repeats the search.
var BestLimits = Limits{Opp: 80, Own: 90, Both: 150}

// target is the turn total to hold at.
func (l Limits) target(s model.Situation) int {
	target := LessonTarget(paceLesson, s)
	if s.Opp >= l.Opp || s.Me+target >= l.Own || s.Me+target+s.Opp >= l.Both {
		return s.Goal - s.Me
	}
	return target
}

// holds also rolls on where a throw has carried the total past the target and over a limit.
func (l Limits) holds(s model.Situation) bool {
	return s.HoldWins() || s.Turn >= l.target(s) && s.Me+s.Turn < l.Own && s.Me+s.Turn+s.Opp < l.Both
}

// Lesson is a few sentences, a rule to keep, and some questions.
type Lesson struct {
	ID                    LessonID
	Title, Summary, Story words.Message
	Rule                  words.Message
	Questions             []Question
}

// Lessons are in the order that they build on each other. The first three are the Hard level, and the last improves on the third.
func Lessons() []Lesson {
	numbers := words.With{
		"even": BreakEven, "target": EvenTarget, "step": PaceStep, "race": RaceFrom,
		"opp": BestLimits.Opp, "own": BestLimits.Own, "both": BestLimits.Both,
	}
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
		{
			ThreeLimits, say("lesson.limits.title"), say("lesson.limits.summary"), say("lesson.limits.story"), say("lesson.limits.rule"),
			[]Question{lessonQuestion(43, 74, 32), lessonQuestion(68, 63, 21), lessonQuestion(72, 10, 15), lessonQuestion(76, 50, 18)},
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

// LessonTarget is the turn total at which someone means to hold who has learnt the lessons up to that number.
func LessonTarget(number int, s model.Situation) int {
	target := EvenTarget
	switch {
	case number == lastLesson:
		return BestLimits.target(s)
	case number == raceLesson && max(s.Me, s.Opp) >= RaceFrom:
		target = s.Goal
	case number >= paceLesson:
		target += int(math.Floor(float64(s.Opp-s.Me)/PaceStep + 0.5))
	}
	return min(target, s.Goal-s.Me)
}

// lessonHolds is the move of someone who has learnt the lessons up to that number.
func lessonHolds(number int, s model.Situation) bool {
	if number == lastLesson {
		return BestLimits.holds(s)
	}
	return s.Turn >= LessonTarget(number, s)
}

// MarkByLesson judges an answer by a lesson's own rule, and works that rule through.
func MarkByLesson(number int, q Question, answer Answer) Mark {
	target, holds := LessonTarget(min(number, paceLesson), q.Situation), lessonHolds(number, q.Situation)
	with := words.With{
		"total": target, "stake": q.Turn, "usual": EvenTarget, "gap": max(q.Opp-q.Me, q.Me-q.Opp), "shift": max(target-EvenTarget, EvenTarget-target),
		"score": max(q.Me, q.Opp), "count": q.Need(), "opp": q.Opp, "own": q.Me + q.Turn, "both": q.Me + q.Turn + q.Opp,
	}
	mark := Mark{Right: (answer != RollOn) == holds, Best: words.New("lesson.so_roll", with)}
	switch {
	case q.AsksWhere():
		mark.Right, mark.Best = int(answer) == target, words.New("lesson.so_hold_at", with)
	case holds:
		mark.Best = words.New("lesson.so_hold", with)
	case number == lastLesson && q.Turn >= target:
		mark.Best = words.New("lesson.so_roll_on")
	}
	why := words.New("lesson.level", with)
	switch {
	case number == raceLesson && max(q.Me, q.Opp) >= RaceFrom:
		why = words.New("lesson.racing", with)
	case target > EvenTarget:
		why = words.New("lesson.behind", with)
	case target < EvenTarget:
		why = words.New("lesson.ahead", with)
	}
	mark.Reason.Sentences = []words.Message{why}
	if number == lastLesson {
		mark.Reason.Sentences = append(mark.Reason.Sentences, words.New("lesson.check_limits", with), limitReached(q.Situation))
	}
	return mark
}

func limitReached(s model.Situation) words.Message {
	for _, check := range [][2]int{{s.Opp, BestLimits.Opp}, {s.Me + s.Turn, BestLimits.Own}, {s.Me + s.Turn + s.Opp, BestLimits.Both}} {
		if figure, limit := check[0], check[1]; figure >= limit {
			return words.New("lesson.over_limit", words.With{"figure": figure, "limit": limit})
		}
	}
	return words.New("lesson.under_limits")
}

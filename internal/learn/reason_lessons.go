package learn

import (
	"slices"
	"sync"

	"pig/internal/words"
)

// explain says what decides, and how that stands with the lessons.
func (p position) explain(hold bool) Reason {
	decides := p.whyRoll
	if hold {
		decides = p.whyHold
	}
	r := Reason{Sentences: []words.Message{decides()}}
	decisive := r.Sentences[0].ID
	if p.imagined {
		r.Sentences = slices.Insert(r.Sentences, 0, words.New("reason.imagine", words.With{"total": p.Turn}))
	}
	if p.Turn == 0 || p.Rules() != lessonRules {
		return r
	}
	agrees := func(number int) bool {
		return (p.imagined || lessonHolds(number, p.Situation) == hold) && isNear(p.targetBy(number), p.advised)
	}
	// Of the first three lessons, the one that has the say at these scores.
	own := raceLesson
	switch {
	case max(p.Me, p.Opp) >= RaceFrom:
	case p.arguesFromEven() && agrees(0) && agrees(paceLesson):
		own = 0
	default:
		own = paceLesson
	}
	numbers := []int{own, lastLesson}
	if at := slices.IndexFunc(numbers, agrees); at >= 0 {
		r.Lesson = lessons()[numbers[at]].ID
	}
	if at := slices.IndexFunc(numbers, func(number int) bool { return !agrees(number) }); at >= 0 {
		number, target := numbers[at], p.targetBy(numbers[at])
		otherMove := lessonHolds(number, p.Situation) != hold
		whyNotLater := decisive == "reason.hold_turns_needed" && target > p.advised
		// In these cases what decides the move explains the exception too.
		if otherMove || whyNotLater || decisive == "reason.roll_goal_near" {
			r.Sentences = slices.Insert(r.Sentences, 0, p.exceptionTo(number))
		} else {
			r.Sentences = append(r.Sentences, p.exceptionTo(number), p.whyNotAt(target))
		}
	}
	return r
}

// targetBy is where a lesson would hold from this turn total on. The last one may roll on past its target.
func (p position) targetBy(number int) int {
	if target := LessonTarget(number, p.Situation); p.Turn < target || lessonHolds(number, p.Situation) {
		return target
	}
	return p.Goal - p.Me
}

func (p position) exceptionTo(number int) words.Message {
	with := words.With{"title": lessons()[number].Title}
	if target := p.targetBy(number); target < p.Goal-p.Me {
		return words.New("reason.exception_total", with, words.With{"total": target})
	}
	return words.New("reason.exception_race", with)
}

// whyNotAt says why the advice is another total than a lesson's.
func (p position) whyNotAt(target int) words.Message {
	left := p.Goal - p.Me - p.advised
	with := words.With{"total": p.advised, "left": left}
	switch {
	case left == 0:
		return words.New("reason.rather_race")
	case p.advised > target:
		return words.New("reason.rather_later", with)
	default:
		return words.New("reason.rather_sooner", with, words.With{"count": p.goodTurns(left)})
	}
}

// lessons is Lessons, made once for the many reasons of a review.
var lessons = sync.OnceValue(Lessons)

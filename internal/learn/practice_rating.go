package learn

import (
	"math"
	"time"

	"pig/ai"
	"pig/ai/solver"
	"pig/model"
)

// Rating is how hard the questions are that a player gets right half of the time. It is Elo's, as in chess.
type Rating struct {
	// Day is the start of the one at whose end it stood so.
	Day   time.Time
	Value float64
	// Answers counts all that it rests on.
	Answers int
}

// FirstRating is that of someone who has not practised.
const FirstRating = 1000

// LatestRating is the last of a player's ratings, or else the first.
func LatestRating(ratings []Rating) Rating {
	if len(ratings) == 0 {
		return Rating{Value: FirstRating}
	}
	return ratings[len(ratings)-1]
}

// Shown is the rating as a whole number.
func (r Rating) Shown() int { return int(math.Round(r.Value)) }

// after is the rating once a question has been answered. The first answers move it furthest.
func (r Rating) after(difficulty int, right bool, now time.Time) Rating {
	const lowest, firstStep, leastStep = 400, 80, 24
	surprise := -1 / (1 + math.Pow(10, (float64(difficulty)-r.Value)/400))
	if right {
		surprise++
	}
	step := float64(max(leastStep, firstStep-2*r.Answers))
	return Rating{Day: startOfDay(now), Value: max(lowest, r.Value+step*surprise), Answers: r.Answers + 1}
}

// rulesOfThumb are ways of playing that a person can learn, with what a question gains in difficulty if they get it wrong.
var rulesOfThumb = []struct {
	target func(model.Situation) int
	worth  int
}{
	{func(s model.Situation) int { return breakEven(s.Variant, 0) }, 350},
	{ai.PaceTarget, 400},
	{bestRuleTarget, 250},
}

// bestRuleTarget is the last lesson's, or Hard's in a game that the lessons are not for.
func bestRuleTarget(s model.Situation) int {
	if s.Rules() != lessonRules {
		return ai.PaceTarget(s)
	}
	return LessonTarget(lastLesson, s)
}

// difficultyOf is on the scale of ratings. It grows with each rule of thumb that misleads, and as the two moves come closer.
func difficultyOf(q Question, table *solver.Table, odds solver.Odds) int {
	const easiest, closest, obviousGap = 500, 600, 0.08
	closeness := 0.6 // of having to name the total
	if !q.AsksWhere() {
		closeness = math.Log(obviousGap/math.Abs(odds.Roll-odds.Hold)) / math.Log(obviousGap/smallestGap)
	}
	difficulty := easiest + int(closest*max(0, min(1, closeness)))
	for _, rule := range rulesOfThumb {
		target := min(rule.target(q.Situation), q.Need())
		if q.AsksWhere() && !isNear(target, firstHold(table, q.Situation)) || !q.AsksWhere() && (q.Turn >= target) != odds.HoldIsBest() {
			difficulty += rule.worth
		}
	}
	return difficulty
}

// firstHold is the turn total at which perfect play first holds, which may be the goal.
func firstHold(table *solver.Table, s model.Situation) int {
	if holds := table.Holds(s.Me, s.Opp); len(holds) > 0 {
		return holds[0].From
	}
	return s.Goal - s.Me
}

func isNear(total, best int) bool { return max(total-best, best-total) <= Leeway }

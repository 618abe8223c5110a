package present

import (
	"pig/internal/learn"
	"pig/internal/words"
	"pig/model"
)

// Bar is one row of a lesson's picture, in the window or on the page.
type Bar struct {
	Label words.Message `json:"label"`
	// Figure is a message's value that stands beside the label, or nil.
	Figure any `json:"figure,omitempty"`
	// Share is the bar's length, and RaceFrom where the stretch of the race begins, if it has one. Both run from 0 to 1.
	Share    float64 `json:"share"`
	RaceFrom float64 `json:"race_from,omitempty"`
	// Colour is "pink", "teal", "gold", "danger", or empty for grey.
	Colour string `json:"colour,omitempty"`
}

// LessonPicture shows a lesson's rule.
func LessonPicture(id learn.LessonID) (bars []Bar) {
	const longestStake, goal = 1.5 * learn.BreakEven, float64(model.DefaultGoal)
	switch limits := learn.BestLimits; id {
	case learn.WhyTwenty:
		bars = []Bar{{Label: words.New("lesson.picture.five_faces"), Figure: learn.BreakEven, Share: learn.BreakEven / longestStake, Colour: "teal"}}
		for i, advice := range []string{"lesson.picture.one_roll", "lesson.picture.one_even", "lesson.picture.one_hold"} {
			stake := (i + 1) * learn.BreakEven / 2
			bars = append(bars, Bar{Label: words.New(advice, words.With{"points": stake}), Figure: stake, Share: float64(stake) / longestStake, Colour: "danger"})
		}
	case learn.KeepPace:
		for behind := -3 * learn.PaceStep; behind <= 3*learn.PaceStep; behind += learn.PaceStep {
			bars = append(bars, targetBar(behind))
		}
	case learn.WhenToRace:
		for _, lane := range []struct {
			label, colour string
			score         int
		}{{"lesson.picture.you", "pink", 45}, {"lesson.picture.opponent", "teal", 80}} {
			bars = append(bars, Bar{Label: words.New(lane.label, words.With{"score": lane.score}), Share: float64(lane.score) / goal, RaceFrom: learn.RaceFrom / goal, Colour: lane.colour})
		}
	default:
		for i, label := range []string{"lesson.picture.limit_opp", "lesson.picture.limit_own", "lesson.picture.limit_both"} {
			limit, most := [...]int{limits.Opp, limits.Own, limits.Both}[i], [...]float64{goal, goal, 2 * goal}[i]
			bars = append(bars, Bar{Label: words.New(label, words.With{"limit": limit}), RaceFrom: float64(limit) / most})
		}
	}
	return bars
}

func targetBar(behind int) Bar {
	const score, longest = 30, 25
	target := learn.LessonTarget(learn.LessonNumber(learn.KeepPace), model.Situation{Me: score, Opp: score + behind, Goal: model.DefaultGoal})
	bar := Bar{Label: words.New("lesson.picture.when_level"), Figure: target, Share: float64(target) / longest}
	if behind < 0 {
		bar.Label, bar.Colour = words.New("lesson.picture.when_ahead", words.With{"gap": -behind}), "teal"
	} else if behind > 0 {
		bar.Label, bar.Colour = words.New("lesson.picture.when_behind", words.With{"gap": behind}), "pink"
	}
	return bar
}

// LadderPicture shows what each lesson is worth. Its bars end at an even game, which is the best that anyone can do.
func LadderPicture(rungs []learn.Rung) []Bar {
	bars := make([]Bar, len(rungs))
	for i, rung := range rungs {
		bars[i] = Bar{Label: rung.Name, Figure: words.Percent(rung.Chance), Share: 2 * rung.Chance}
		if i > 0 && i < len(rungs)-1 {
			bars[i].Colour = "pink"
		}
	}
	return bars
}

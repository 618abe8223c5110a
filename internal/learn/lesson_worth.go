package learn

import (
	"context"
	"errors"
	"sync"

	"pig/ai"
	"pig/ai/solver"
	"pig/internal/words"
	"pig/model"
)

// Rung is a way of playing, with its exact chance against perfect play when each starts half the games.
type Rung struct {
	Name   words.Message
	Chance float64
}

// Ladder goes from Easy through the lessons to perfect play. The first call takes a moment.
func Ladder() ([]Rung, error) { return ladder() }

var ladder = sync.OnceValues(func() ([]Rung, error) {
	easy, easyErr := ai.ParsePolicy(ai.Easy.Strategy())
	perfect, perfectErr := ai.ParsePolicy(ai.Perfect.Strategy())
	if err := errors.Join(easyErr, perfectErr); err != nil {
		return nil, err
	}
	rungs := []Rung{
		{Name: words.New("lesson.rung.easy")}, {Name: words.New("lesson.rung.twenty")}, {Name: words.New("lesson.rung.pace")},
		{Name: words.New("lesson.rung.race")}, {Name: words.New("lesson.rung.limits")}, {Name: words.New("lesson.rung.perfect")},
	}
	match := solver.Arena{Rules: lessonRules}
	for i, policy := range []solver.Policy{easy, policyAfterLesson(0), policyAfterLesson(paceLesson), policyAfterLesson(raceLesson), policyAfterLesson(lastLesson), perfect} {
		chances, err := match.Duel(context.Background(), policy, perfect)
		if err != nil {
			return nil, err
		}
		rungs[i].Chance = chances.Mean()
	}
	return rungs, nil
})

func policyAfterLesson(number int) solver.Policy {
	return solver.Policy{Holds: func(s model.Situation) (bool, error) { return lessonHolds(number, s), nil }}
}

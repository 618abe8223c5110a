package class

import (
	"maps"
	"math/rand/v2"
	"slices"

	"pig/internal/host/room"
	"pig/internal/learn"
	"pig/model"
)

// practice is one round of questions. All pupils get the same, and answer them in order at their own pace.
type practice struct {
	questions []learn.Question
	over      bool
	// answers go by pupil's number. Clones share the lists, so one is clipped before it grows.
	answers map[int][]givenAnswer
}

// givenAnswer has the class's version at the time.
type givenAnswer struct {
	answered
	version int64
}

func (a *practice) kind() string { return "practice" }
func (a *practice) isOver() bool { return a.over }
func (a *practice) stop()        { a.over = true }

func (a *practice) join(pupil int) {
	if _, joined := a.answers[pupil]; !joined {
		a.answers[pupil] = nil
	}
}

// leave has nothing to do, as only the answers of pupils who are present count.
func (a *practice) leave(int) {}

// merge keeps the answer that was given first, since the pupil has seen the right one after that.
func (a *practice) merge(from, into int) {
	moved, joined := a.answers[from]
	if !joined {
		return
	}
	kept := slices.Clone(a.answers[into])
	for i, answer := range moved {
		if i == len(kept) {
			kept = append(kept, answer)
		} else if answer.version < kept[i].version {
			kept[i] = answer
		}
	}
	a.answers[into] = kept
	delete(a.answers, from)
}

func (a *practice) clone() activity {
	clone := *a
	clone.answers = maps.Clone(a.answers)
	return &clone
}

type practiceStarted struct {
	Questions []learn.SituationJSON `json:"questions"`
}

func (e *practiceStarted) apply(d *draft) error {
	a := &practice{answers: map[int][]givenAnswer{}}
	for _, stored := range e.Questions {
		situation, err := stored.Situation()
		if err != nil {
			return err
		}
		a.questions = append(a.questions, learn.Question{Situation: situation})
	}
	d.start(a)
	return nil
}

// StartPractice draws a round of questions, from games to 100 where those have enough.
func (t Teacher) StartPractice(variant model.Variant) error {
	e := &practiceStarted{}
	for _, question := range learn.CommonRound(variant, rand.New(rand.NewPCG(rand.Uint64(), 0))) {
		e.Questions = append(e.Questions, learn.SituationToJSON(question.Situation))
	}
	if len(e.Questions) == 0 {
		return room.Refuse(room.Invalid, "class.no_questions")
	}
	return t.startActivity(func(*state) (event, error) { return e, nil })
}

// answered is a pupil's answer to their next question.
type answered struct {
	Pupil int `json:"pupil"`
	learn.AnswerJSON
	Right bool `json:"right"`
}

func (e *answered) apply(d *draft) error {
	a, err := editLatest[*practice](d)
	if err != nil {
		return err
	}
	if len(a.answers[e.Pupil]) >= len(a.questions) {
		return errStale
	}
	a.answers[e.Pupil], d.notify = append(slices.Clip(a.answers[e.Pupil]), givenAnswer{*e, d.version}), append(d.notify, e.Pupil)
	d.markTaught()
	return nil
}

// Answer answers a question, by its number from 1. It must be the pupil's next, so that a repeated request does nothing.
func (p Pupil) Answer(number int, answer learn.AnswerJSON) error {
	return p.change(func(s *state) (event, error) {
		a, err := playing[*practice](s)
		if err != nil {
			return nil, err
		}
		if number != len(a.answers[p.who])+1 || number > len(a.questions) {
			return nil, errStale
		}
		mark, err := a.mark(number-1, answer)
		if err != nil {
			return nil, room.RefuseFor(room.Invalid, err)
		}
		return &answered{Pupil: p.who, AnswerJSON: answer, Right: mark.Right}, nil
	})
}

func (a *practice) mark(index int, typed learn.AnswerJSON) (learn.Mark, error) {
	answer, err := typed.To(a.questions[index])
	if err != nil {
		return learn.Mark{}, err
	}
	return a.questions[index].Mark(answer)
}

package learn

import (
	"math"
	"slices"

	"pig/ai/solver"
	"pig/internal/rulebook"
	"pig/internal/words"
	"pig/model"
)

// LessonID names a lesson.
type LessonID string

// The lessons.
const (
	NoLesson    LessonID = ""
	WhyTwenty   LessonID = "why-20"
	KeepPace    LessonID = "keep-pace"
	WhenToRace  LessonID = "when-to-race"
	ThreeLimits LessonID = "three-limits"
)

// Reason is why the better move is better. It names nobody, so that it serves a hint and anyone's review alike.
type Reason struct {
	// Sentences are whole, and shown in order: that it is close, if it is; what decides, beside
	// any exception to a lesson and its cause; and what to take to a real table, unless holding wins.
	Sentences []words.Message `json:"sentences"`
	// Lesson is one whose rule gives the same advice, if any does.
	Lesson LessonID `json:"lesson,omitempty"`
}

// String is the sentences as a paragraph.
func (r Reason) String() string { return rulebook.Paragraph(r.Sentences) }

// Message is the sentences as one. A reason has at least one.
func (r Reason) Message() words.Message {
	all := r.Sentences[0]
	for _, next := range r.Sentences[1:] {
		all = words.New("reason.sentences", words.With{"first": all, "second": next})
	}
	return all
}

const (
	// closeCall is the gap between the two moves' chances below which neither is called wrong.
	closeCall = 0.005
	// nearlyDecided is a chance so near 0 or 1 that every gap is small.
	nearlyDecided = 0.03
)

// ReasonFor is the reason for the better move. The odds come from the situation's table, so that is solved already.
func ReasonFor(s model.Situation, odds solver.Odds) Reason {
	if s.HoldWins() {
		return Reason{Sentences: []words.Message{words.New("reason.hold_wins")}}
	}
	if s.HoldLoses() {
		return Reason{Sentences: []words.Message{words.New("reason.last_turn", words.With{"count": s.Opp + 1 - s.Me - s.Turn})}}
	}
	if s.Turn > 0 && s.SafeLeft() > 0 {
		return Reason{Sentences: []words.Message{words.New("reason.safe")}}
	}
	var r Reason
	if math.Abs(odds.Roll-odds.Hold) < closeCall {
		if min(odds.Best(), 1-odds.Best()) < nearlyDecided {
			r.Sentences = append(r.Sentences, words.New("reason.close_decided"))
		} else {
			r.Sentences = append(r.Sentences, words.New("reason.close"))
		}
	}
	table, err := solver.ForRules(s.Rules())
	if err != nil || min(s.Me, s.Opp) < 0 || s.Opp >= s.Goal {
		return r // no game has this situation
	}
	p := newPosition(s, table)
	why := p.explain(odds.HoldIsBest())
	return Reason{Sentences: slices.Concat(r.Sentences, why.Sentences, []words.Message{p.advice()}), Lesson: why.Lesson}
}

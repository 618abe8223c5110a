package learn

import (
	"iter"
	"math"

	"pig/ai"
	"pig/internal/history"
	"pig/model"
)

// Habit is a kind of error.
type Habit int

// The habits. NoHabit stands for none, or for any.
const (
	NoHabit Habit = iota
	HoldingEarly
	RollingLong
	Endgame
)

// earlyHold is the turn total below which a hold is too early at nearly any scores: three quarters of the break-even.
func earlyHold(variant model.Variant) int { return int(math.Round(0.75 * variant.Risk().BreakEven(0))) }

// HabitAt is the kind of error that it would be to hold, or else to roll, in s.
func HabitAt(s model.Situation, hold bool) Habit {
	switch {
	case hold && s.Turn < earlyHold(s.Variant): // it costs most in the endgame, but that is not where to mend it
		return HoldingEarly
	case ai.InEndRace(s) || s.HoldWins():
		return Endgame
	case hold:
		return HoldingEarly
	default:
		return RollingLong
	}
}

// Assess works out what History keeps of a finished game of two. It may wait for a solve.
func Assess(match model.Match) (history.Assessment, error) {
	review, err := ReviewOf(match.Record)
	assessment := history.Assessment{Assessed: true, Errors: review.Errors[0], Choices: ChoicesIn(review)}
	seat, isSolo := match.Players.Solo()
	if err != nil || !isSolo {
		return assessment, err
	}
	rules := match.Rules // as the person sees them from seat 0
	rules.HeadStarts[0], rules.HeadStarts[1] = rules.HeadStarts[seat], rules.HeadStarts[seat.Other()]
	perfect, err := ai.PerfectChances(match.Players[seat.Other()].Strategy, rules)
	assessment.PerfectChance = perfect.Second
	if match.First == seat {
		assessment.PerfectChance = perfect.First
	}
	return assessment, err
}

// ChoicesIn are the sums behind both seats' accuracy.
func ChoicesIn(review Review) (choices [model.MinSeats]history.Choices) {
	for _, move := range review.Moves {
		sums, skill := &choices[move.Seat], move.Skill()
		sums.Decisions, sums.Stake = sums.Decisions+skill.Decisions, sums.Stake+skill.Stake
		switch HabitAt(move.Before.Situation(), move.Move.IsHold()) {
		case HoldingEarly:
			sums.HeldEarly += skill.Cost
		case RollingLong:
			sums.RolledLong += skill.Cost
		default:
			sums.Endgame += skill.Cost
		}
	}
	return choices
}

// CostOf is what a habit gave away; for NoHabit, what all did.
func CostOf(choices history.Choices, habit Habit) float64 {
	return [...]float64{choices.HeldEarly + choices.RolledLong + choices.Endgame, choices.HeldEarly, choices.RolledLong, choices.Endgame}[habit]
}

// SkillOf gives the accuracy of choices.
func SkillOf(choices history.Choices) Skill {
	return Skill{Decisions: choices.Decisions, Stake: choices.Stake, Cost: CostOf(choices, NoHabit)}
}

// soloGames yields the games in which a person played one computer, with their seat.
func soloGames(name string, games []history.Summary) iter.Seq2[*history.Summary, model.Seat] {
	seatIn := history.Finder(name)
	return func(yield func(*history.Summary, model.Seat) bool) {
		for i := range games {
			seat, isOwn := seatIn(games[i].Players)
			if _, isSolo := games[i].Players.Solo(); isOwn && isSolo && !yield(&games[i], seat) {
				return
			}
		}
	}
}

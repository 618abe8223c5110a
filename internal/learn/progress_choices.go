package learn

import (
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

// endgames are how near the goal a score must be, by dice, for Hard to race.
var endgames = [...]int{model.Classic: 29, model.TwoDice: 27, model.BigPig: 40}

// earlyHolds are the turn totals, by dice, below which a hold is too early at nearly any scores: three quarters of the break-even.
var earlyHolds = [...]int{model.Classic: 15, model.TwoDice: 14, model.BigPig: 20}

// InEndgame reports whether either player is within one good turn of the goal.
func InEndgame(s model.Situation) bool { return s.Goal-max(s.Me, s.Opp) <= endgames[s.Dice] }

// HabitAt is the kind of error that it would be to hold, or else to roll, in s.
func HabitAt(s model.Situation, hold bool) Habit {
	switch {
	case hold && s.Turn < earlyHolds[s.Dice]: // it costs most in the endgame, but that is not where to mend it
		return HoldingEarly
	case InEndgame(s) || s.HoldWins():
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
	assessment := history.Assessment{Assessed: true, Errors: review.Errors[0], Choices: choicesIn(review)}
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

func choicesIn(review Review) (choices [model.MinSeats]history.Choices) {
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

// SeatOf is the seat in which the person of that name, in any case, played against one computer.
func SeatOf(name string, players model.Players) (seat model.Seat, isOwn bool) {
	seat, isSolo := players.Solo()
	return seat, isSolo && isNamed(players[seat], name)
}

func isNamed(player model.Player, name string) bool {
	return !player.IsComputer() && (player.Name == name || model.FoldName(player.Name) == model.FoldName(name))
}

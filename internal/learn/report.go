package learn

import (
	"math"

	"pig/ai/solver"
	"pig/internal/words"
	"pig/model"
)

// Report is one player's side of a review: what decided the game, how well they chose, and their worst choice.
type Report struct {
	Cause   Cause         `json:"cause"`
	Verdict words.Message `json:"verdict"`
	// Accuracy gives the figure and what it compares to.
	Accuracy words.Message `json:"accuracy"`
	// Dice holds the one figure for the dice. It is zero before the first move.
	Dice words.Message `json:"dice,omitzero"`
	// Worst is nil if every choice was the best.
	Worst *Choice `json:"worst"`
}

// Choice is a move that a report singles out.
type Choice struct {
	// Move is its index in the review.
	Move int `json:"move"`
	// Summary names the scores, the move made and any better one.
	Summary words.Message `json:"summary"`
	Reason  Reason        `json:"reason"`
}

// Subject is whom a report is about.
type Subject struct {
	Seat model.Seat
	Name string
	// Character, unless it is zero, is a computer's name, for each reader to translate.
	Character words.Message
	// IsReader has the report say "you" in place of the name.
	IsReader bool
}

func (p Subject) say(toReader, ofOthers string, with ...words.With) words.Message {
	if p.IsReader {
		return words.New(toReader, with...)
	}
	if p.Character.ID != "" {
		return words.New(ofOthers, append(with, words.With{"name": p.Character})...)
	}
	return words.New(ofOthers, append(with, words.With{"name": p.Name})...)
}

// ReportOf is the report on the review of record. The first for a goal and dice takes some milliseconds, to rate the levels.
func ReportOf(record model.Record, r Review, player Subject) Report {
	swing := swingOf(record, r, player.Seat)
	report := Report{Cause: swing.cause(), Accuracy: player.say("report.no_choices_you", "report.no_choices")}
	report.Verdict = swing.verdict(player)
	if accuracy, known := r.Skill(player.Seat).Accuracy(); known {
		report.Accuracy = Rated(accuracy, record.Rules)
	}
	if len(r.Moves) > 0 {
		report.Dice = swing.diceFigure(player)
	}
	worst := -1
	for i, move := range r.Moves {
		if move.Seat == player.Seat && move.Cost > 0 && (worst < 0 || move.Cost > r.Moves[worst].Cost) {
			worst = i
		}
	}
	if worst >= 0 {
		report.Worst = new(ChoiceAt(r, worst, player))
	}
	return report
}

// ChoiceAt describes a move of the player's that was not the best.
func ChoiceAt(r Review, index int, player Subject) Choice {
	move := r.Moves[index]
	s := move.Before.Situation()
	with := words.With{"me": s.Me, "opp": s.Opp, "stake": s.Turn, "roll": words.Percent(move.Odds.Roll), "hold": words.Percent(move.Odds.Hold)}
	summary := player.say("report.rolled_you", "report.rolled", with)
	switch alike := looksAlike(move.Odds); {
	case move.Move.IsHold() && alike:
		summary = player.say("report.held_barely_you", "report.held_barely", with)
	case move.Move.IsHold():
		summary = player.say("report.held_you", "report.held", with)
	case alike:
		summary = player.say("report.rolled_barely_you", "report.rolled_barely", with)
	}
	return Choice{Move: index, Summary: summary, Reason: ReasonFor(s, move.Odds)}
}

func looksAlike(odds solver.Odds) bool {
	return words.Percent(odds.Roll).String() == words.Percent(odds.Hold).String()
}

// AccuracyFigure is an accuracy as it is shown. It is rounded down, so that only faultless play gets 100%.
func AccuracyFigure(accuracy float64) words.Percent {
	if accuracy < 1 {
		accuracy = min(0.999, math.Floor(accuracy*1000+1e-9)/1000)
	}
	return words.Percent(accuracy)
}

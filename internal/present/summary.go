package present

import (
	"strconv"
	"strings"

	"pig/internal/history"
	"pig/internal/learn"
	"pig/internal/rulebook"
	"pig/internal/words"
	"pig/model"
)

// Result is a game in a line: who won, or that it is unfinished, and the scores. A game against the computer is told from the person's side.
func (t Table) Result(result model.Result) string {
	scores, winner := result.Scores, result.Winner
	if seat, isSolo := t.Players.Solo(); isSolo && !t.Spectating {
		with := words.With{"score": ScoreLine(scores[seat], scores[seat.Other()]), "level": t.Level(seat.Other())}
		switch {
		case !result.Over:
			return words.Say("window.history.unfinished", with)
		case winner == seat:
			return words.Say("window.history.won", with)
		default:
			return words.Say("window.history.lost", with)
		}
	}
	with := words.With{"score": ScoreLine(scores...), "first": t.Short(0), "second": t.Short(1), "count": len(scores)}
	switch {
	case len(scores) > model.MinSeats && result.Over:
		return t.Say(About(winner, "history.table_won", "history.table_won_you", with))
	case len(scores) > model.MinSeats:
		return words.Say("history.table_unfinished", with)
	case result.Over:
		return words.Say("history.pair_won", words.With{
			"winner": t.Short(winner), "loser": t.Short(winner.Other()), "score": ScoreLine(scores[winner], scores[winner.Other()]),
		})
	default:
		return words.Say("window.history.friends_unfinished", with)
	}
}

// Skill says how well a game was played, and by whom unless there is only one person.
// rated means that the levels' accuracies are at hand to compare with.
func Skill(game history.Summary, rated bool) string {
	table := Table{Players: game.Players}
	seat, isSolo := game.Players.Solo()
	skill := learn.SkillOf(game.Choices[seat])
	switch accuracy, known := skill.Accuracy(); {
	case !game.Over:
		return words.Say("window.history.continue_row")
	case len(game.Players) > model.MinSeats:
		names := make([]string, len(game.Players))
		for seat := range names {
			names[seat] = table.Short(model.Seat(seat))
		}
		return Facts(names...)
	case game.Choices == [model.MinSeats]history.Choices{}, isSolo && !known:
		return ""
	case isSolo && rated:
		return learn.Rated(accuracy, game.Rules).String()
	case isSolo:
		return words.Say("history.accuracy", words.With{"accuracy": Accuracy(skill)})
	default:
		return words.Say("history.accuracies", words.With{
			"first": table.Short(0), "first_figure": Accuracy(learn.SkillOf(game.Choices[0])),
			"second": table.Short(1), "second_figure": Accuracy(learn.SkillOf(game.Choices[1])),
		})
	}
}

// Accuracy is a figure, or a dash without a decision.
func Accuracy(skill learn.Skill) string {
	if accuracy, known := skill.Accuracy(); known {
		return learn.AccuracyFigure(accuracy).String()
	}
	return "–"
}

// Rules names what differs from the usual game.
func Rules(rules model.Rules) string {
	var goal, dice, headStarts string
	if rules.Goal != model.DefaultGoal {
		goal = words.Say("window.fact.goal", words.With{"goal": rules.Goal})
	}
	if rules.Variant != model.Classic {
		dice = Variant(rules.Variant)
	}
	if rules.HeadStarts != [model.MaxSeats]int{} {
		headStarts = words.Say("history.head_start", words.With{"points": ScoreLine(rules.HeadStarts[:rules.Seats()]...)})
	}
	return Facts(goal, dice, headStarts)
}

// Variant is the name of a set or, for any other variant, its rules in a word or two each.
func Variant(variant model.Variant) string {
	var labels []string
	for _, label := range rulebook.Labels(variant) {
		labels = append(labels, label.String())
	}
	return Facts(labels...)
}

// ScoreLine is "100–64".
func ScoreLine(scores ...int) string {
	texts := make([]string, len(scores))
	for seat, score := range scores {
		texts[seat] = strconv.Itoa(score)
	}
	return strings.Join(texts, "–")
}

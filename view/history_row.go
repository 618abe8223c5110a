package view

import (
	"strconv"
	"strings"

	"pig/controller"
	"pig/internal/learn"
	"pig/internal/words"
	"pig/model"
	"pig/view/internal/board"
	"pig/view/internal/kit"
)

const historyRowHeight = 70

// paintHistoryRow has the result, the accuracy and the circumstances, a line each. It names whoever
// played the computer, unless that is the reader. rated says that the levels' figures are at hand.
func paintHistoryRow(p *kit.Pen, a kit.Area, game controller.GameSummary, reader string, rated bool) {
	who := board.Players{Names: game.Names, Opponent: game.Opponent, Seating: game.Seating}
	title, small, state := kit.StrongFont, kit.SmallFont.Sized(12), deliveryWord(game.Delivery)
	seat, isOwn := learn.SeatOf(reader, game.Players())
	player := ""
	if _, isSolo := controller.SoloSeat(game.Players()); isSolo && !isOwn {
		player = who.Short(seat)
	}
	if game.Finished && who.IsYou(game.Winner) {
		title.Ink = kit.InkTeal
	}
	number, helped := words.Say("window.history.number", words.With{"number": game.Number}), ""
	if game.Number == 0 {
		number = words.Say("window.history.unsaved")
	}
	if game.Helped {
		helped = words.Say("window.history.helped")
	}

	p.Line(a.At(0, 1).AddXY(8, 2), a.At(1, 1).AddXY(-8, 2), kit.InkLine, 1)
	a = a.Inset(kit.Gap, 4)
	p.Text(resultOf(game, who), a.CutTop(22), title)
	middle := a.CutTop(21)
	stateFace := small.Right()
	if game.Delivery.Troubled() {
		stateFace.Ink = kit.InkLoss
	}
	p.Text(state, middle.CutRight(small.Width(state)+4), stateFace)
	p.Text(skillIn(game, who, rated), middle, kit.BodyFont.Sized(13))
	p.Text(facts(number, player, words.Moment(game.Started.Local()).String(), helped, rulesFacts(game.Rules)), a, small)
}

// skillIn says whose accuracy is whose, unless the player is the only person.
func skillIn(game controller.GameSummary, who board.Players, rated bool) string {
	switch seat, alone := controller.SoloSeat(game.Players()); {
	case !game.Finished:
		return words.Say("window.history.continue_row")
	case who.Seats() > model.MinSeats:
		return everyone(who)
	case game.Choices == [2]controller.Choices{}:
		return ""
	case alone:
		skill := learn.SkillOf(game.Choices[seat])
		if accuracy, known := skill.Accuracy(); known && rated {
			return learn.Rated(accuracy, game.Rules).String()
		} else if known {
			return words.Say("history.accuracy", words.With{"accuracy": accuracyFigure(skill)})
		}
		return ""
	default:
		return words.Say("history.accuracies", words.With{
			"first": who.Short(0), "first_figure": accuracyFigure(learn.SkillOf(game.Choices[0])),
			"second": who.Short(1), "second_figure": accuracyFigure(learn.SkillOf(game.Choices[1])),
		})
	}
}

func everyone(who board.Players) string {
	names := make([]string, who.Seats())
	for seat := range names {
		names[seat] = who.Short(model.Seat(seat))
	}
	return facts(names...)
}

// rulesFacts names what differs from the usual game.
func rulesFacts(rules model.Rules) string {
	var headStart string
	if rules.HeadStarts != [model.MaxSeats]int{} {
		headStart = words.Say("history.head_start", words.With{"points": scoreLine(rules.HeadStarts[:rules.Seats()])})
	}
	return facts(goalFact(rules.Goal), diceFact(rules.Dice), headStart)
}

func scoreLine(scores []int) string {
	texts := make([]string, len(scores))
	for seat, score := range scores {
		texts[seat] = strconv.Itoa(score)
	}
	return strings.Join(texts, "–")
}

func resultOf(game controller.GameSummary, who board.Players) string {
	scores := game.AllScores[:who.Seats()]
	if seat, alone := controller.SoloSeat(game.Players()); alone {
		with := words.With{"score": scoreLine([]int{scores[seat], scores[seat.Other()]}), "level": who.Level()}
		switch {
		case !game.Finished:
			return words.Say("window.history.unfinished", with)
		case game.Winner == seat:
			return words.Say("window.history.won", with)
		default:
			return words.Say("window.history.lost", with)
		}
	}
	return tableResult(who, scores, game.Winner, game.Finished)
}

// tableResult is the result of a game that is not just the player's.
func tableResult(who board.Players, scores []int, winner model.Seat, finished bool) string {
	with := words.With{"score": scoreLine(scores), "first": who.Short(0), "second": who.Short(1), "count": len(scores)}
	switch {
	case len(scores) > model.MinSeats && finished:
		return who.Say(winner, "history.table_won", "history.table_won_you", with)
	case len(scores) > model.MinSeats:
		return words.Say("history.table_unfinished", with)
	case finished:
		return words.Say("history.pair_won", words.With{
			"winner": who.Short(winner), "loser": who.Short(winner.Other()), "score": scoreLine([]int{scores[winner], scores[winner.Other()]}),
		})
	default:
		return words.Say("window.history.friends_unfinished", with)
	}
}

func deliveryWord(delivery controller.Delivery) string {
	switch delivery.State {
	case controller.Waiting:
		return words.Say("window.history.state_waiting")
	case controller.Refused:
		return words.Say("window.history.state_refused")
	case controller.Unconfirmed:
		return words.Say("window.history.state_unconfirmed")
	case controller.Sent:
		if delivery.To.Server == "" {
			return words.Say("window.history.state_saved")
		}
		return words.Say("window.history.state_sent")
	default:
		return ""
	}
}

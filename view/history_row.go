package view

import (
	"fmt"

	"pig/controller"
	"pig/internal/words"
	"pig/view/internal/board"
	"pig/view/internal/kit"
)

func historyRow(game controller.GameSummary) kit.RowText {
	who := board.Players{Names: game.Names, Opponent: game.Opponent}
	line := kit.RowText{Title: resultOf(game, who), Colour: kit.InkText, State: deliveryWord(game.Delivery), Alarming: game.Delivery.Troubled()}
	if game.Finished && who.IsYou(game.Winner) {
		line.Colour = kit.InkTeal
	}

	number, helped := words.Say("window.history.number", words.With{"number": game.Number}), ""
	if game.Number == 0 {
		number = words.Say("window.history.unsaved")
	}
	if game.Helped {
		helped = words.Say("window.history.helped")
	}
	line.Detail = facts(number, game.Started.Local().Format("2 Jan 2006, 15:04"), goalFact(game.Goal), helped)

	if !game.Finished {
		line.Figure = words.Say("window.history.continue_row")
	} else if game.Assessed {
		line.Figure = words.Say("window.fact.errors", words.With{"errors": words.Percent(game.Errors)})
	}
	return line
}

func resultOf(game controller.GameSummary, who board.Players) string {
	score := fmt.Sprintf("%d–%d", game.Scores[0], game.Scores[1])
	switch {
	case who.AgainstComputer() && !game.Finished:
		return words.Say("window.history.unfinished", words.With{"score": score, "level": who.Level()})
	case who.AgainstComputer() && who.IsYou(game.Winner):
		return words.Say("window.history.won", words.With{"score": score, "level": who.Level()})
	case who.AgainstComputer():
		return words.Say("window.history.lost", words.With{"score": score, "level": who.Level()})
	case !game.Finished:
		return words.Say("window.history.friends_unfinished", words.With{"score": score, "first": who.Short(0), "second": who.Short(1)})
	default:
		return words.Say("window.history.friend_won", words.With{"winner": who.Short(game.Winner), "score": score, "first": who.Short(0), "second": who.Short(1)})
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

package view

import (
	"pig/internal/learn"
	"pig/internal/present"
	"pig/internal/words"
	"pig/model"
	"pig/view/internal/kit"
)

func askBeforeMistake(shell *kit.Shell, advisor *learn.Coach, situation model.Situation, hold bool, playAnyway func()) {
	odds, _ := advisor.Odds(situation)
	var title string
	switch blunder := learn.GradeOf(odds.Cost(hold)) == learn.Blunder; {
	case hold && blunder:
		title = words.Say("window.warning.hold_blunder")
	case hold:
		title = words.Say("window.warning.hold_mistake")
	case blunder:
		title = words.Say("window.warning.roll_blunder")
	default:
		title = words.Say("window.warning.roll_mistake")
	}
	shell.Ask(title, present.Paragraph(present.BestMove(odds), learn.ReasonFor(situation, odds).String()),
		kit.Reply(words.Say("window.warning.rethink"), nil), kit.Reply(words.Say("window.warning.play_anyway"), playAnyway))
}

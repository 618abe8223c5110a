package view

import (
	"pig/internal/learn"
	"pig/internal/present"
	"pig/internal/words"
	"pig/model"
	"pig/view/internal/kit"
)

func askBeforeMistake(shell *kit.Shell, advisor *learn.Coach, situation model.Situation, playAnyway func()) {
	odds, _ := advisor.Odds(situation)
	shell.Ask(present.Warning(odds).String(), present.Paragraph(present.BestMove(odds).String(), learn.ReasonFor(situation, odds).String()),
		kit.Reply(words.Say("window.warning.rethink"), nil), kit.Reply(words.Say("window.warning.play_anyway"), playAnyway))
}

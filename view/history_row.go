package view

import (
	"pig/internal/history"
	"pig/internal/present"
	"pig/internal/words"
	"pig/view/internal/kit"
)

const historyRowHeight = 70

// paintHistoryRow has the result, the accuracy and the circumstances, a line each. It names whoever
// played the computer, unless that is the reader. rated says that the levels' figures are at hand.
func paintHistoryRow(p *kit.Pen, a kit.Area, game history.Summary, reader string, rated bool) {
	table := present.Table{Players: game.Players}
	title, small, state := kit.StrongFont, kit.SmallFont.Sized(12), present.DeliveryWord(game.Delivery)
	player := ""
	if seat, isSolo := game.Players.Solo(); isSolo && !history.SamePerson(game.Players[seat].Name, reader) {
		player = table.Short(seat)
	}
	if winner := game.Players[game.Winner]; game.Over && !winner.IsComputer() && history.SamePerson(winner.Name, reader) {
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
	p.Text(table.Result(game.Result), a.CutTop(22), title)
	middle := a.CutTop(21)
	stateFace := small.Right()
	if game.Delivery.Troubled() {
		stateFace.Ink = kit.InkLoss
	}
	p.Text(state, middle.CutRight(small.Width(state)+4), stateFace)
	p.Text(present.Skill(game, rated), middle, kit.BodyFont.Sized(13))
	p.Text(present.Facts(number, player, words.Moment(game.Started.Local()).String(), helped, present.Rules(game.Rules)), a, small)
}

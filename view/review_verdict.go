package view

import (
	"pig/ai/review"
	"pig/internal/words"
	"pig/model"
	"pig/view/internal/board"
	"pig/view/internal/kit"
)

func (r *reviewPage) paintVerdict(p *kit.Pen, a kit.Area) {
	move := r.review.Moves[r.step]
	p.Card(a)
	a = a.Inset(12, 6)
	theirs, yours := "window.review.held", "window.review.held_you"
	if !move.Move.IsHold() {
		theirs, yours = "window.review.rolled", "window.review.rolled_you"
		board.PaintDie(p, a.CutRight(36).Centred(36, 36), move.Move.Face())
	}
	figures := words.With{"step": r.step + 1, "steps": len(r.review.Moves), "points": move.Before.TurnTotal()}
	p.Text(r.players.Say(move.Seat, theirs, yours, figures), a.CutTop(20), kit.StrongFont.Sized(14))
	p.Text(board.BestMove(move.Odds), a.CutBottom(20), kit.SmallFont)
	p.Text(verdict(move), a, kit.StrongFont.Sized(13).In(gradeInk(move.Grade)))
}

// verdict is a decision's grade and cost, with the better move.
func verdict(move review.Move) string {
	better, barely := words.Say("window.verdict.hold"), words.Say("window.verdict.hold_barely")
	if move.Move.IsHold() {
		better, barely = words.Say("window.verdict.roll"), words.Say("window.verdict.roll_barely")
	}
	switch cost := words.Percent(move.Cost); {
	case move.Grade == review.Blunder:
		return paragraph(words.Say("window.verdict.blunder", words.With{"cost": cost}), better)
	case move.Grade == review.Mistake:
		return paragraph(words.Say("window.verdict.mistake", words.With{"cost": cost}), better)
	case move.Grade == review.Inaccuracy:
		return paragraph(words.Say("window.verdict.inaccuracy", words.With{"cost": cost}), better)
	case move.Cost >= 0.0005:
		return paragraph(words.Say("window.verdict.close", words.With{"cost": cost}), better)
	case move.Cost > 0:
		return barely
	default:
		return words.Say("window.verdict.best")
	}
}

func gradeInk(grade review.Grade) kit.Ink {
	return map[review.Grade]kit.Ink{review.Fine: kit.InkTeal, review.Inaccuracy: kit.InkGold, review.Mistake: kit.InkLoss, review.Blunder: kit.InkLoss}[grade]
}

func (r *reviewPage) paintTotals(p *kit.Pen, a kit.Area) {
	p.Card(a)
	a = a.Inset(12, 6)
	kit.PaintCells(p, a.CutTop(21), kit.SmallFont, 72,
		words.Say("window.review.whole_game"), words.Say("window.review.luck"), words.Say("window.review.dice"), words.Say("window.review.errors"))
	for seat := range model.Seat(2) {
		kit.PaintCells(p, a.CutTop(21), kit.StrongFont.Sized(14).In(board.SeatInk(seat)), 72,
			r.players.Name(seat), review.SignedPercent(r.review.Luck[seat]), review.SignedPercent(r.review.Dice(seat)), review.Percent(r.review.Errors[seat]))
	}
}

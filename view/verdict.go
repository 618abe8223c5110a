package view

import (
	"fmt"

	"pig/ai/review"
	"pig/model"
)

func (r *reviewPage) paintVerdict(p *pen, a area) {
	move := r.review.Moves[r.step]
	p.card(a)
	a = a.inset(12, 6)
	who, atStake := r.players.subject(move.Seat), move.Before.TurnTotal()
	deed := fmt.Sprintf("%s held with %d at stake", who, atStake)
	if !move.Move.IsHold() {
		deed = fmt.Sprintf("%s rolled with %d at stake", who, atStake)
		paintDie(p, a.cutRight(36).centred(36, 36), move.Move.Face())
	}
	p.text(fmt.Sprintf("%d of %d: %s", r.step+1, len(r.review.Moves), deed), a.cutTop(20), strongFont.sized(14))
	p.text(bestMove(move.Odds), a.cutBottom(20), smallFont)
	p.text(verdict(move), a, strongFont.sized(13).in(gradeInk(move.Grade)))
}

// verdict is a decision's grade and cost, with the better move.
func verdict(move review.Move) string {
	better := gerund(!move.Move.IsHold())
	switch {
	case isError(move):
		return fmt.Sprintf("%s It cost %s. %s was better.", sentence(move.Grade.String()), review.Percent(move.Cost), better)
	case move.Cost >= 0.0005:
		return fmt.Sprintf("Close. It cost %s. %s was better.", review.Percent(move.Cost), better)
	case move.Cost > 0:
		return better + " was better, by a hair."
	default:
		return "The best move."
	}
}

func gradeInk(grade review.Grade) ink {
	return map[review.Grade]ink{review.Fine: inkTeal, review.Inaccuracy: inkGold, review.Mistake: inkLoss, review.Blunder: inkLoss}[grade]
}

func (r *reviewPage) paintTotals(p *pen, a area) {
	p.card(a)
	a = a.inset(12, 6)
	paintCells(p, a.cutTop(21), smallFont, 72, "Whole game", "Luck", "Dice", "Errors")
	for seat := range model.Seat(2) {
		paintCells(p, a.cutTop(21), strongFont.sized(14).in(seatInk(seat)), 72,
			r.players.names[seat], review.SignedPercent(r.review.Luck[seat]), review.SignedPercent(r.review.Dice(seat)), review.Percent(r.review.Errors[seat]))
	}
}

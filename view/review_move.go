package view

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2/theme"

	"pig/internal/learn"
	"pig/internal/present"
	"pig/internal/words"
	"pig/view/internal/board"
	"pig/view/internal/kit"
)

func (r *reviewPage) paintMove(p *kit.Pen, a kit.Area) {
	move := r.review.Moves[r.step]
	theirs, yours := "review.held", "review.held_you"
	if !move.Move.IsHold() {
		theirs, yours = "review.rolled", "review.rolled_you"
	}
	figures := words.With{"step": r.step + 1, "steps": len(r.review.Moves), "points": move.Before.TurnTotal()}
	p.Text(r.table.Say(present.About(move.Seat, theirs, yours, figures)), a.CutTop(20), kit.StrongFont.Sized(14))
	for _, face := range slices.Backward(move.Move.Faces()) {
		board.PaintDie(p, a.CutRight(36).Centred(32, 32), move.Before.Rules().Variant, face)
	}
	p.Text(present.BestMove(move.Odds).String(), a.CutBottom(20), kit.SmallFont)
	p.Text(gradeOf(move), a, kit.StrongFont.Sized(13).In(gradeInk(move.Grade)))
}

// paintListed is a move's row in the list.
func (r *reviewPage) paintListed(p *kit.Pen, a kit.Area, step int) {
	move, face := r.review.Moves[step], kit.BodyFont.Sized(13)
	if step == r.step {
		p.Box(a, 8, theme.ColorNameSelection)
	}
	a = a.Inset(8, 0)
	p.Text(strconv.Itoa(step+1), a.CutLeft(32), kit.SmallFont)
	p.Text(r.table.Short(move.Seat), a.CutLeft(a.W*0.27), kit.StrongFont.Sized(13).In(r.cast.Ink(move.Seat)))
	id := "review.listed_roll"
	if move.Move.IsHold() {
		id = "review.listed_hold"
	}
	p.Text(words.Say(id, words.With{"points": move.Before.TurnTotal()}), a.CutLeft(a.W*0.44), face)
	for _, shown := range move.Move.Faces() {
		board.PaintDie(p, a.CutLeft(20).Centred(18, 18), move.Before.Rules().Variant, shown)
	}
	if move.Cost > 0 {
		p.Text(words.Say(gradeWords[move.Grade]), a, kit.StrongFont.Sized(12).In(gradeInk(move.Grade)).Right())
	}
}

var gradeWords = [...]string{learn.Fine: "review.close", learn.Inaccuracy: "review.inaccuracy", learn.Mistake: "review.mistake", learn.Blunder: "review.blunder"}

// gradeOf is how good a decision was, with the better move.
func gradeOf(move learn.Move) string {
	if move.Cost == 0 {
		return words.Say("review.best")
	}
	better := words.Say("review.hold_was_better")
	if move.Move.IsHold() {
		better = words.Say("review.roll_was_better")
	}
	return present.Paragraph(words.Say(gradeWords[move.Grade]), better)
}

func gradeInk(grade learn.Grade) kit.Ink {
	return map[learn.Grade]kit.Ink{learn.Fine: kit.InkTeal, learn.Inaccuracy: kit.InkGold, learn.Mistake: kit.InkLoss, learn.Blunder: kit.InkLoss}[grade]
}

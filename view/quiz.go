package view

import (
	"fmt"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"pig/ai/review"
	"pig/model"
)

// quiz is "Try again": a game's errors, asked as questions.
type quiz struct {
	page
	window *Window
	moves  []quizQuestion
	// asked is the question on show, and right counts the good answers so far.
	asked, right int

	verdict, why     *prose
	roll, hold, next *button
}

// quizQuestion is an error, with the dice that led up to it.
type quizQuestion struct {
	review.Move
	faces []model.Face
}

func facesAtStake(turns []model.Turn) []model.Face {
	if len(turns) == 0 || turns[len(turns)-1].Ending != model.Underway {
		return nil
	}
	return slices.Clone(turns[len(turns)-1].Faces)
}

func (w *Window) openQuiz(players players, moves []quizQuestion) {
	q := &quiz{window: w, moves: moves, verdict: newProse("", headingFont.centred()), why: newProse("", bodyFont.centred())}
	q.roll = w.newButton("Roll", func() { q.answer(false) }).filled(inkPink).keyed("R")
	q.hold = w.newButton("Hold", func() { q.answer(true) }).filled(inkTeal).keyed("H")
	q.next = w.newButton("", q.goOn).filled(inkPink).keyed("Enter")
	q.roll.large, q.hold.large, q.next.large = true, true, true

	q.body = column(
		newSketch(cardsHeight, func(p *pen, a area) { cards{players: players, position: q.moves[q.asked].Before}.paint(p, a) }),
		newSketch(150, q.paintTurn),
		q.verdict, q.why,
	)
	q.footer = row(q.roll, q.hold, q.next)
	q.keys.once = map[fyne.KeyName]func(){fyne.KeyR: q.roll.press, fyne.KeyH: q.hold.press, fyne.KeyReturn: q.next.press}
	q.pose()
	w.open(&q.page)
}

func (q *quiz) paintTurn(p *pen, a area) {
	asked := q.moves[q.asked]
	p.card(a)
	a = a.inset(12, 12)
	paintFaces(p, a.cutBottom(34), asked.faces, true)
	paintFigure(p, a, strconv.Itoa(asked.Before.TurnTotal()), "turn total", headingFont.sized(48).in(seatInk(asked.Seat)))
}

func (q *quiz) pose() {
	atStake := q.moves[q.asked].Before.TurnTotal()
	q.title = fmt.Sprintf("Try again: %d of %d", q.asked+1, len(q.moves))
	q.hold.set(fmt.Sprintf("Hold: bank %d", atStake), true)
	q.verdict.font.ink = inkText
	q.verdict.set("Roll or hold?")
	q.why.set("")
	q.offer(true)
}

func (q *quiz) offer(choosing bool) {
	showIf(choosing, q.roll, q.hold)
	showIf(!choosing, q.next)
	q.window.window.Canvas().Unfocus()
}

func (q *quiz) answer(hold bool) {
	move := q.moves[q.asked]
	if hold == move.Odds.HoldIsBest() {
		q.right++
		q.verdict.font.ink = inkTeal
		q.verdict.set("Right!")
	} else {
		q.verdict.font.ink = inkLoss
		q.verdict.set(fmt.Sprintf("Not quite: that costs %s.", review.Percent(move.Cost)))
	}
	why, next := bestMove(move.Odds)+" "+review.Why(move.Before.Situation(), move.Odds), "Next"
	if q.asked == len(q.moves)-1 {
		why, next = why+fmt.Sprintf("\n\nYou found the better move in %d of %d.", q.right, len(q.moves)), "Back to the review"
	}
	q.why.set(why)
	q.next.set(next, true)
	q.offer(false)
	q.update()
}

func (q *quiz) goOn() {
	if q.asked == len(q.moves)-1 {
		q.window.back()
		return
	}
	q.asked++
	q.pose()
	q.update()
}

package view

import (
	"fmt"

	"fyne.io/fyne/v2"

	"pig/ai/review"
)

// quiz is "Try again": a game's errors, asked as questions.
type quiz struct {
	page
	window *Window
	moves  []review.Move
	// asked is the question on show, and right counts the good answers so far.
	asked, right int

	heading, verdict, why *prose
	roll, hold, next      *button
}

func (w *Window) openQuiz(players players, moves []review.Move) {
	q := &quiz{window: w, moves: moves, verdict: newProse("", headingFont), why: newProse("", bodyFont), heading: newProse("", strongFont.sized(17))}
	q.roll = w.newButton("Roll", func() { q.answer(false) }).filled(inkPink).keyed("R")
	q.hold = w.newButton("Hold", func() { q.answer(true) }).filled(inkTeal).keyed("H")
	q.next = w.newButton("", q.goOn).filled(inkPink).keyed("Enter")
	q.roll.large, q.hold.large, q.next.large = true, true, true

	q.body = column(
		newSketch(cardsHeight, func(p *pen, a area) { cards{players: players, position: q.moves[q.asked].Before}.paint(p, a) }),
		q.heading, q.verdict, q.why,
	)
	q.footer = row(q.roll, q.hold, q.next)
	q.keys.once = map[fyne.KeyName]func(){fyne.KeyR: q.roll.press, fyne.KeyH: q.hold.press, fyne.KeyReturn: q.next.press}
	q.pose()
	w.open(&q.page)
}

func (q *quiz) pose() {
	atStake := q.moves[q.asked].Before.TurnTotal()
	q.title = fmt.Sprintf("Try again: %d of %d", q.asked+1, len(q.moves))
	q.heading.set(fmt.Sprintf("The turn total is %d. Roll or hold?", atStake))
	q.hold.set(fmt.Sprintf("Hold: bank %d", atStake), true)
	q.verdict.set("")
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

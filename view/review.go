package view

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"pig/ai/review"
	"pig/controller"
	"pig/model"
)

// reviewPage steps through a game, and separates its luck from its errors.
type reviewPage struct {
	page
	window  *Window
	players players
	review  review.Review
	// step is the move on show, with the position before it.
	step int

	graph                *graph
	position, verdict    *sketch
	previous, next, jump *button
}

// openSavedReview reviews a game of this computer's, whose record is then a click away.
func (w *Window) openSavedReview(game controller.SavedGame, delivery controller.Delivery) {
	if game.Key == w.controller.Game().Key {
		w.controller.MarkHelped() // only while it is unfinished
	}
	title := "Review"
	if game.Helped {
		title = "Review (played with help)"
	}
	r := w.openReview(title, playersOf(game), game.Record,
		w.newButton("The record and its dice…", func() { w.openRecord(game, delivery) }))
	r.heard = func(latest controller.Delivery) {
		if latest.Key == game.Key {
			delivery = latest
		}
	}
}

func (w *Window) openReview(title string, players players, record model.Record, extras ...fyne.CanvasObject) *reviewPage {
	r := &reviewPage{window: w, players: players}
	waiting := newProse("Working out the odds…", bodyFont.in(inkMuted))
	body, footer := column(waiting), row()
	r.title, r.body, r.footer = title, body, footer
	w.open(&r.page)

	w.background(func() func() {
		reviewed, err := review.Of(record)
		return func() {
			switch {
			case err != nil:
				waiting.set(sentence(err.Error()))
			case len(reviewed.Moves) == 0:
				waiting.set("This game has no moves to review.")
			default:
				r.review = reviewed
				body.Objects, footer.Objects = append(r.contents(record), extras...), r.buttons()
				r.show(r.worstMove())
			}
			r.update()
		}
	})
	return r
}

func (r *reviewPage) contents(record model.Record) []fyne.CanvasObject {
	summary := r.review.Sentence(0) + "."
	if !r.players.isYou(0) {
		summary = r.players.names[0] + ": " + summary
	}
	ending := ""
	if forfeit := record.Forfeit; forfeit.Reason == model.Resigned {
		ending = r.players.names[forfeit.Loser] + " resigned."
	} else if forfeit.Happened() {
		ending = r.players.names[forfeit.Loser.Other()] + " claimed the win."
	}
	r.graph = newGraph(r)
	r.position = newSketch(96, func(p *pen, a area) {
		cards{players: r.players, position: r.review.Moves[r.step].Before}.paint(p, a)
	})
	r.verdict = newSketch(72, r.paintVerdict)
	return []fyne.CanvasObject{
		newProse(summary, strongFont), newProse(ending, bodyFont),
		r.graph, r.position, r.verdict, newSketch(76, r.paintTotals),
		newProse("Errors are the win chance that choices gave away: an inaccuracy from 0.5 points, a mistake from 1.5, a blunder from 4. "+
			"Luck is what a player's own rolls added or took. Click the graph, or step with the arrow keys.", smallFont),
	}
}

func (r *reviewPage) buttons() []fyne.CanvasObject {
	w := r.window
	step := func(by int) func() { return func() { r.show(r.step + by) } }
	r.previous = w.newButton("", step(-1)).withIcon(theme.IconNameNavigateBack)
	r.next = w.newButton("", step(1)).withIcon(theme.IconNameNavigateNext)
	r.jump = w.newButton("Next error", r.nextError).keyed("E")
	r.jump.disabled = !slices.ContainsFunc(r.review.Moves, isError)

	var mine []quizQuestion
	var turns []model.Turn
	for _, move := range r.review.Moves {
		if r.isOwnError(move) {
			mine = append(mine, quizQuestion{move, facesAtStake(turns)})
		}
		turns = model.AddToTurns(turns, move.Event)
	}
	again := w.newButton("Try again", func() { w.openQuiz(r.players, mine) }).filled(inkPink).keyed("T")
	again.disabled = len(mine) == 0

	r.keys.once[fyne.KeyE], r.keys.once[fyne.KeyT] = r.jump.press, again.press
	r.keys.repeating[fyne.KeyLeft], r.keys.repeating[fyne.KeyRight] = step(-1), step(1)
	r.keys.repeating[fyne.KeyHome], r.keys.repeating[fyne.KeyEnd] = step(-len(r.review.Moves)), step(len(r.review.Moves))
	return []fyne.CanvasObject{r.previous, r.next, r.jump, again}
}

func isError(move review.Move) bool { return move.Grade > review.Fine }

// isOwnError leaves the computer's errors out.
func (r *reviewPage) isOwnError(move review.Move) bool {
	return isError(move) && (move.Seat == controller.Human || !r.players.againstComputer())
}

// worstMove is the player's costliest error, or the last move if there was none.
func (r *reviewPage) worstMove() int {
	worst, cost := len(r.review.Moves)-1, 0.0
	for i, move := range r.review.Moves {
		if r.isOwnError(move) && move.Cost > cost {
			worst, cost = i, move.Cost
		}
	}
	return worst
}

func (r *reviewPage) nextError() {
	moves := r.review.Moves
	for ahead := 1; ahead <= len(moves); ahead++ {
		if step := (r.step + ahead) % len(moves); isError(moves[step]) {
			r.show(step)
			return
		}
	}
}

func (r *reviewPage) show(step int) {
	last := len(r.review.Moves) - 1
	r.step = max(0, min(step, last))
	r.previous.set("", r.step > 0)
	r.next.set("", r.step < last)
	r.graph.Refresh()
	r.position.Refresh()
	r.verdict.Refresh()
}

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
	paintCells(p, a.cutTop(21), smallFont, 84, "Whole game", "Luck", "Errors")
	for seat := range model.Seat(2) {
		paintCells(p, a.cutTop(21), strongFont.sized(14).in(seatInk(seat)), 84,
			r.players.names[seat], review.SignedPercent(r.review.Luck[seat]), review.Percent(r.review.Errors[seat]))
	}
}

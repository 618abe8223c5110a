package view

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"pig/ai/review"
	"pig/controller"
	"pig/model"
)

// reviewed is a game to review.
type reviewed struct {
	title   string
	players players
	record  model.Record
	// seat is whose side the review takes.
	seat model.Seat
	// more, if set, leads to more about the game.
	more *button
}

// reviewPage steps through a game, and separates its luck from its errors.
type reviewPage struct {
	page
	reviewed
	window *Window
	review review.Review
	// step is the move on show, with the position before it.
	step int

	summary                     *prose
	graph                       *graph
	position, verdict           *sketch
	previous, next, jump, again *button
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
	more := w.newButton("The record and its dice…", func() { w.openRecord(game, delivery) })
	r := w.openReview(reviewed{title: title, players: playersOf(game), record: game.Record, more: more})
	r.heard = func(latest controller.Delivery) {
		if latest.Key == game.Key {
			delivery = latest
		}
	}
}

func (w *Window) openReview(game reviewed) *reviewPage {
	r := &reviewPage{window: w, reviewed: game, summary: newProse("Working out the odds…", strongFont)}
	body, footer := column(r.summary), row()
	r.page = page{title: game.title, wide: true, body: body, footer: footer}
	w.open(&r.page)

	w.background(func() func() {
		result, err := review.Of(game.record)
		return func() {
			switch {
			case err != nil:
				r.summary.set(sentence(err.Error()))
			case len(result.Moves) == 0:
				r.summary.set("This game has no moves to review.")
			default:
				r.review = result
				body.Objects, footer.Objects = r.contents(), r.buttons()
				r.takeSide(int(r.seat))
			}
			r.update()
		}
	})
	return r
}

func (r *reviewPage) contents() []fyne.CanvasObject {
	var contents []fyne.CanvasObject
	if names := r.players.names; !r.players.againstComputer() {
		contents = append(contents, r.window.newChoice(int(r.seat), r.takeSide, names[0], names[1]))
	}
	ending := ""
	if forfeit := r.record.Forfeit; forfeit.Reason == model.Resigned {
		ending = r.players.subject(forfeit.Loser) + " resigned."
	} else if forfeit.Happened() {
		ending = r.players.subject(forfeit.Loser.Other()) + " claimed the win."
	}
	r.graph = newGraph(r)
	r.position = newSketch(96, func(p *pen, a area) {
		cards{players: r.players, position: r.review.Moves[r.step].Before}.paint(p, a)
	})
	r.verdict = newSketch(72, r.paintVerdict)
	contents = append(contents, r.summary, newProse(ending, bodyFont), r.graph, r.position, r.verdict, newSketch(76, r.paintTotals))
	if r.more != nil {
		contents = append(contents, r.more)
	}
	return append(contents, newProse("Luck is the win chance that a player's own rolls added or took, and Dice is that less the opponent's luck. "+
		"Errors are what choices gave away: an inaccuracy from 0.5 points, a mistake from 1.5, a blunder from 4. "+
		"Click the graph, or step with the arrow keys.", smallFont))
}

func (r *reviewPage) takeSide(seat int) {
	r.seat = model.Seat(seat)
	summary := r.review.Sentence(r.seat) + "."
	if !r.players.isYou(r.seat) {
		summary = r.players.subject(r.seat) + ": " + summary
	}
	r.summary.set(summary)
	r.again.set("Try again", slices.ContainsFunc(r.review.Moves, r.isOwnError))
	r.show(r.worstMove())
	r.update()
}

func (r *reviewPage) buttons() []fyne.CanvasObject {
	w := r.window
	step := func(by int) func() { return func() { r.show(r.step + by) } }
	r.previous = w.newButton("", step(-1)).withIcon(theme.IconNameNavigateBack)
	r.next = w.newButton("", step(1)).withIcon(theme.IconNameNavigateNext)
	r.jump = w.newButton("Next error", r.nextError).keyed("E")
	r.jump.disabled = !slices.ContainsFunc(r.review.Moves, isError)
	r.again = w.newButton("Try again", r.tryAgain).filled(inkPink).keyed("T")

	r.keys.once[fyne.KeyE], r.keys.once[fyne.KeyT] = r.jump.press, r.again.press
	r.keys.repeating[fyne.KeyLeft], r.keys.repeating[fyne.KeyRight] = step(-1), step(1)
	r.keys.repeating[fyne.KeyHome], r.keys.repeating[fyne.KeyEnd] = step(-len(r.review.Moves)), step(len(r.review.Moves))
	return []fyne.CanvasObject{r.previous, r.next, r.jump, r.again}
}

func isError(move review.Move) bool { return move.Grade > review.Fine }

func (r *reviewPage) isOwnError(move review.Move) bool { return isError(move) && move.Seat == r.seat }

func (r *reviewPage) tryAgain() {
	var questions []quizQuestion
	var turns []model.Turn
	for _, move := range r.review.Moves {
		if r.isOwnError(move) {
			questions = append(questions, quizQuestion{move, facesAtStake(turns)})
		}
		turns = model.AddToTurns(turns, move.Event)
	}
	r.window.openQuiz(r.players, questions)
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

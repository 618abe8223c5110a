package view

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"pig/ai/review"
	"pig/controller"
	"pig/internal/learn/report"
	"pig/internal/words"
	"pig/model"
	"pig/view/internal/board"
	"pig/view/internal/kit"
)

// reviewed is a game to review.
type reviewed struct {
	title   string
	players board.Players
	record  model.Record
	// seat is whose side the review takes.
	seat model.Seat
	// more, if set, leads to more about the game.
	more *kit.Button
}

// reviewPage steps through a game, and separates its luck from its errors.
type reviewPage struct {
	kit.Page
	reviewed
	shell   *kit.Shell
	review  review.Review
	reports [2]report.Report // by seat
	// step is the move on show, with the position before it.
	step int

	summary, reasons            *kit.Label
	graph                       *graph
	position, verdict           *kit.Sketch
	previous, next, jump, again *kit.Button
}

// openSavedReview reviews a game of this computer's, whose record is then a click away.
func openSavedReview(shell *kit.Shell, control *controller.Controller, game controller.SavedGame, delivery controller.Delivery) {
	title := words.Say("window.board.review")
	if game.Helped {
		title = words.Say("window.review.helped")
	}
	more := kit.NewButton(words.Say("window.review.record"), func() { openRecord(shell, control, game, delivery) })
	r := openReview(shell, reviewed{title: title, players: board.PlayersOf(game), record: game.Record, more: more})
	r.Closed = control.WatchDeliveries(func(latest controller.Delivery) {
		if latest.Key == game.Key {
			delivery = latest
		}
	})
}

func openReview(shell *kit.Shell, game reviewed) *reviewPage {
	r := &reviewPage{shell: shell, reviewed: game, summary: kit.NewLabel(words.Say("window.coach.working"), kit.StrongFont)}
	body, footer := kit.Column(r.summary), kit.Row()
	r.Page = kit.Page{Title: game.title, Wide: true, Body: body, Footer: footer}
	shell.Open(&r.Page)

	shell.Background(func() func() {
		result, err := review.Of(game.record)
		var reports [2]report.Report
		for seat := range model.Seat(len(reports)) {
			if err == nil {
				reports[seat] = report.Of(game.record, result, report.Player{Seat: seat, Name: game.players.Short(seat), IsReader: game.players.IsYou(seat)})
			}
		}
		return func() {
			switch {
			case err != nil:
				r.summary.Set(explain(err))
			case len(result.Moves) == 0:
				r.summary.Set(words.Say("window.review.no_moves"))
			default:
				r.review, r.reports = result, reports
				body.Objects, footer.Objects = r.contents(), r.buttons()
				r.takeSide(int(r.seat))
			}
			r.Update()
		}
	})
	return r
}

func (r *reviewPage) contents() []fyne.CanvasObject {
	var contents []fyne.CanvasObject
	if !r.players.AgainstComputer() {
		contents = append(contents, kit.NewChoice(int(r.seat), r.takeSide, r.players.Name(0), r.players.Name(1)))
	}
	r.reasons, r.graph = kit.NewLabel("", kit.SmallFont.Sized(14).In(kit.InkText)), newGraph(r)
	r.position = kit.NewSketch(96, func(p *kit.Pen, a kit.Area) {
		board.Cards{Players: r.players, Position: r.review.Moves[r.step].Before}.Paint(p, a)
	})
	r.verdict = kit.NewSketch(72, r.paintVerdict)
	contents = append(contents, r.summary, r.reasons, r.graph, r.position, r.verdict, kit.NewSketch(76, r.paintTotals))
	if r.more != nil {
		contents = append(contents, r.more)
	}
	return append(contents, kit.NewLabel(words.Say("window.review.terms"), kit.SmallFont))
}

func (r *reviewPage) takeSide(seat int) {
	r.seat = model.Seat(seat)
	own := r.reports[seat]
	r.summary.Set(own.Verdict.String())
	r.reasons.Set(paragraph(own.Accuracy.String(), own.Dice.String()))
	r.again.Set(r.again.Label, slices.ContainsFunc(r.review.Moves, r.isOwnError))
	r.show(r.worstMove())
	r.Update()
}

func (r *reviewPage) buttons() []fyne.CanvasObject {
	step := func(by int) func() { return func() { r.show(r.step + by) } }
	r.previous = kit.NewButton("", step(-1)).WithIcon(theme.IconNameNavigateBack)
	r.next = kit.NewButton("", step(1)).WithIcon(theme.IconNameNavigateNext)
	r.previous.Stepper, r.next.Stepper = true, true
	r.jump = kit.NewButton(words.Say("window.review.next_error"), r.nextError).Keyed("E")
	r.jump.Set(r.jump.Label, slices.ContainsFunc(r.review.Moves, isError))
	r.again = kit.NewButton(words.Say("window.review.try_again"), r.tryAgain).Filled(kit.InkPink).Keyed("T")

	r.Keys.Once[fyne.KeyE], r.Keys.Once[fyne.KeyT] = r.jump.Press, r.again.Press
	r.Keys.Repeating[fyne.KeyLeft], r.Keys.Repeating[fyne.KeyRight] = step(-1), step(1)
	r.Keys.Repeating[fyne.KeyHome], r.Keys.Repeating[fyne.KeyEnd] = step(-len(r.review.Moves)), step(len(r.review.Moves))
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
	openQuiz(r.shell, r.players, questions)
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
	r.previous.Set("", r.step > 0)
	r.next.Set("", r.step < last)
	r.graph.Refresh()
	r.position.Refresh()
	r.verdict.Refresh()
}

package view

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"pig/controller"
	"pig/internal/history"
	"pig/internal/learn"
	"pig/internal/present"
	"pig/internal/words"
	"pig/model"
	"pig/view/internal/board"
	"pig/view/internal/kit"
)

// reviewed is a game to review.
type reviewed struct {
	title  string
	table  present.Table
	record model.Record
	// seat is whose side the review takes.
	seat model.Seat
	// more, if set, leads to more about the game.
	more *kit.Button
}

// reviewPage says on one tab how a game was played, and on the other steps through it.
type reviewPage struct {
	kit.Page
	reviewed
	shell   *kit.Shell
	control *controller.Controller
	review  learn.Review
	reports [2]learn.Report // by seat
	levels  []learn.RatedLevel
	// step is the move on show, with the position before it.
	step int

	cast                                  board.Cast
	tabs                                  *kit.Choice
	summary, moves                        *fyne.Container
	list                                  *kit.List
	move                                  *kit.Sketch
	why                                   *reasonBox
	previous, next, jump, again, playFrom *kit.Button
}

// The review's tabs.
const (
	summaryTab = iota
	movesTab
)

// openSavedReview reviews a game of this computer's, whose record is then a click away.
func openSavedReview(shell *kit.Shell, control *controller.Controller, game history.Game, delivery history.Delivery) {
	own := reviewed{title: words.Say("window.board.review"), table: present.Table{Players: game.Players}, record: game.Record}
	if game.Helped {
		own.title = words.Say("review.helped")
	}
	own.seat = model.Seat(max(0, slices.IndexFunc(game.Players, func(player model.Player) bool { return !player.IsComputer() })))
	if !game.IsTrial() {
		own.more = kit.NewButton(words.Say("review.record"), func() { openRecord(shell, control, game, delivery) })
	}
	openReview(shell, control, own).Closed = control.History.WatchDeliveries(func(latest history.Delivery) {
		if latest.Key == game.Key {
			delivery = latest
		}
	})
}

func openReview(shell *kit.Shell, control *controller.Controller, game reviewed) *kit.Page {
	if game.record.Rules.Seats() > model.MinSeats {
		return openStandings(shell, game)
	}
	r := &reviewPage{shell: shell, control: control, reviewed: game, cast: board.CastOf(game.table, control.People)}
	waiting := kit.NewLabel(words.Say("window.coach.working"), kit.StrongFont)
	body, footer := kit.Column(waiting), kit.Row()
	r.Page = kit.Page{Title: game.title, Wide: true, Body: body, Footer: footer}
	shell.Open(&r.Page)

	shell.Background(func() func() {
		result, err := learn.ReviewOf(game.record)
		if err != nil {
			return func() { waiting.Set(explain(err)); r.Update() }
		}
		reports := [2]learn.Report{learn.ReportOf(game.record, result, game.player(0)), learn.ReportOf(game.record, result, game.player(1))}
		levels := learn.LevelsUnder(game.record.Rules)
		return func() {
			if len(result.Moves) == 0 {
				waiting.Set(words.Say("review.no_moves"))
				r.Update()
				return
			}
			r.review, r.reports, r.levels = result, reports, levels
			body.Objects, footer.Objects = r.contents(), r.buttons()
			r.takeSide(int(r.seat))
		}
	})
	return &r.Page
}

func (game reviewed) player(seat model.Seat) learn.Subject {
	return learn.Subject{Seat: seat, Name: game.table.Short(seat), IsReader: game.table.IsYou(seat)}
}

// reader is whose lessons the review leads to.
func (r *reviewPage) reader() string {
	if _, known := r.control.People.Profile(r.table.Players[r.seat].Name); known && !r.table.Spectating {
		return r.table.Players[r.seat].Name
	}
	return r.control.People.Me()
}

func (r *reviewPage) contents() []fyne.CanvasObject {
	r.tabs = kit.NewChoice(summaryTab, func(tab int) {
		kit.ShowIf(tab == summaryTab, r.summary)
		kit.ShowIf(tab == movesTab, r.moves)
		r.show(r.step)
	}, words.Say("review.summary"), words.Say("review.moves"))
	choices := fyne.CanvasObject(r.tabs)
	if _, isSolo := r.table.Players.Solo(); !isSolo {
		choices = kit.Beside(0.5, r.tabs, kit.NewChoice(int(r.seat), r.takeSide, r.table.Name(0), r.table.Name(1)))
	}
	r.summary, r.why = kit.Column(), newReasonBox(r.shell, r.control, r.reader())
	r.playFrom = kit.NewButton(words.Say("map.play_from_here"), r.playFromHere).WithIcon(theme.IconNameMediaPlay)
	r.why.links.Add(r.playFrom)
	position := kit.NewSketch(86, func(p *kit.Pen, a kit.Area) {
		board.Race{Cast: r.cast, Position: r.review.Moves[r.step].Before}.Paint(p, a)
	})
	r.move = kit.NewSketch(60, r.paintMove)
	r.list = kit.NewList(26, func() int { return len(r.review.Moves) }, r.paintListed)
	r.list.Open = r.goTo
	r.moves = kit.Beside(0.52, kit.Column(position, kit.OnCard(r.move, r.why.frame)), kit.Column(newGraph(r), r.list.Tall(220)))
	r.moves.Hide()
	return []fyne.CanvasObject{choices, r.summary, r.moves}
}

func (r *reviewPage) takeSide(seat int) {
	r.seat = model.Seat(seat)
	r.summary.Objects = r.summaryCards()
	r.again.Set(r.again.Label, slices.ContainsFunc(r.review.Moves, func(move learn.Move) bool {
		return move.Seat == r.seat && move.MakesAQuestion()
	}))
	step := len(r.review.Moves) - 1
	if worst := r.reports[seat].Worst; worst != nil {
		step = worst.Move
	}
	r.show(step)
}

func (r *reviewPage) buttons() []fyne.CanvasObject {
	step := func(by int) func() { return func() { r.goTo(r.step + by) } }
	r.previous = kit.NewIconButton(theme.IconNameNavigateBack, words.Say("review.previous"), step(-1))
	r.next = kit.NewIconButton(theme.IconNameNavigateNext, words.Say("review.next"), step(1))
	r.previous.Stepper, r.next.Stepper = true, true
	r.jump = kit.NewButton(words.Say("review.next_error"), r.nextError).Keyed(words.Say("keys.next_error"))
	r.jump.Set(r.jump.Label, slices.ContainsFunc(r.review.Moves, isError))
	r.again = kit.NewButton(words.Say("review.try_again"), func() { openErrorQuiz(r.shell, r.control, r.review, r.seat) }).Filled(kit.InkPink).Keyed(words.Say("keys.try_again"))

	r.Keys.Once[board.Key("keys.next_error")], r.Keys.Once[board.Key("keys.try_again")] = r.jump.Press, r.again.Press
	r.Keys.Repeating[fyne.KeyLeft], r.Keys.Repeating[fyne.KeyRight] = step(-1), step(1)
	r.Keys.Repeating[fyne.KeyHome], r.Keys.Repeating[fyne.KeyEnd] = step(-len(r.review.Moves)), step(len(r.review.Moves))
	return []fyne.CanvasObject{r.previous, r.next, r.jump, r.again}
}

func isError(move learn.Move) bool { return move.Grade > learn.Fine }

// playFromHere has the player make the move on show anew, from the mover's side.
func (r *reviewPage) playFromHere() {
	move := r.review.Moves[r.step]
	playFrom(r.shell, r.control, move.Before.Situation(), r.table.Players[move.Seat.Other()].Strategy)
}

func (r *reviewPage) nextError() {
	moves := r.review.Moves
	first := 1
	if r.tabs.Chosen == summaryTab { // the move on show has not been seen
		first = 0
	}
	for ahead := first; ahead <= len(moves); ahead++ {
		if step := (r.step + ahead) % len(moves); isError(moves[step]) {
			r.goTo(step)
			return
		}
	}
}

// goTo also brings the move into sight.
func (r *reviewPage) goTo(step int) {
	r.tabs.Choose(movesTab)
	r.show(step)
	r.shell.Reveal(r.move)
}

func (r *reviewPage) show(step int) {
	last := len(r.review.Moves) - 1
	r.step = max(0, min(step, last))
	r.previous.Set("", r.step > 0)
	r.next.Set("", r.step < last)
	r.why.clear()
	kit.ShowIf(learn.CanPlayFrom(r.review.Moves[r.step].Before.Situation()), r.playFrom)
	if move := r.review.Moves[r.step]; move.Skill().Decisions > 0 {
		r.why.show(learn.ReasonFor(move.Before.Situation(), move.Odds))
	}
	r.Update()
	if r.moves.Visible() {
		r.list.ScrollTo(r.step)
	}
}

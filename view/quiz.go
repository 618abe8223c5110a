package view

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"pig/ai/review"
	"pig/internal/words"
	"pig/model"
	"pig/view/internal/board"
	"pig/view/internal/kit"
)

// quiz is "Try again": a game's errors, asked as questions.
type quiz struct {
	kit.Page
	shell *kit.Shell
	moves []quizQuestion
	// asked is the question on show, and right counts the good answers so far.
	asked, right int

	verdict, why     *kit.Label
	roll, hold, next *kit.Button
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

func openQuiz(shell *kit.Shell, players board.Players, moves []quizQuestion) {
	q := &quiz{shell: shell, moves: moves, verdict: kit.NewLabel("", kit.HeadingFont.Centred()), why: kit.NewLabel("", kit.BodyFont.Centred())}
	q.roll = kit.NewButton(words.Say("common.roll"), func() { q.answer(false) }).Filled(kit.InkPink).Keyed("R")
	q.hold = kit.NewButton("", func() { q.answer(true) }).Filled(kit.InkTeal).Keyed("H")
	q.next = kit.NewButton("", q.goOn).Filled(kit.InkPink).Keyed(words.Say("window.key.enter"))
	q.roll.Large, q.hold.Large, q.next.Large = true, true, true

	q.Body = kit.Column(
		kit.NewSketch(board.CardsHeight, func(p *kit.Pen, a kit.Area) {
			board.Cards{Players: players, Position: q.moves[q.asked].Before}.Paint(p, a)
		}),
		kit.NewSketch(150, q.paintTurn),
		q.verdict, q.why,
	)
	q.Footer = kit.Row(q.roll, q.hold, q.next)
	q.Keys.Once = map[fyne.KeyName]func(){fyne.KeyR: q.roll.Press, fyne.KeyH: q.hold.Press, fyne.KeyReturn: q.next.Press}
	q.showQuestion()
	shell.Open(&q.Page)
}

func (q *quiz) paintTurn(p *kit.Pen, a kit.Area) {
	asked := q.moves[q.asked]
	p.Card(a)
	a = a.Inset(12, 12)
	board.PaintFaces(p, a.CutBottom(34), asked.faces, true)
	board.PaintFigure(p, a, strconv.Itoa(asked.Before.TurnTotal()), words.Say("window.stage.turn_total"), kit.HeadingFont.Sized(48).In(board.SeatInk(asked.Seat)))
}

func (q *quiz) showQuestion() {
	atStake := q.moves[q.asked].Before.TurnTotal()
	q.Title = words.Say("window.quiz.title", words.With{"number": q.asked + 1, "total": len(q.moves)})
	q.hold.Set(words.Say("window.board.hold_and_bank", words.With{"points": atStake}), true)
	q.verdict.SetIn(kit.InkText, words.Say("window.quiz.question"))
	q.why.Set("")
	q.offer(true)
}

func (q *quiz) offer(choosing bool) {
	kit.ShowIf(choosing, q.roll, q.hold)
	kit.ShowIf(!choosing, q.next)
	q.shell.Canvas().Unfocus()
}

func (q *quiz) answer(hold bool) {
	move := q.moves[q.asked]
	if hold == move.Odds.HoldIsBest() {
		q.right++
		q.verdict.SetIn(kit.InkTeal, words.Say("window.quiz.right"))
	} else {
		q.verdict.SetIn(kit.InkLoss, words.Say("window.quiz.wrong", words.With{"cost": words.Percent(move.Cost)}))
	}
	why, next := paragraph(board.BestMove(move.Odds), review.Why(move.Before.Situation(), move.Odds)), words.Say("window.quiz.next")
	if q.asked == len(q.moves)-1 {
		why += "\n\n" + words.Say("window.quiz.score", words.With{"right": q.right, "total": len(q.moves)})
		next = words.Say("window.quiz.back")
	}
	q.why.Set(why)
	q.next.Set(next, true)
	q.offer(false)
	q.Update()
}

func (q *quiz) goOn() {
	if q.asked == len(q.moves)-1 {
		q.shell.Back()
		return
	}
	q.asked++
	q.showQuestion()
	q.Update()
}

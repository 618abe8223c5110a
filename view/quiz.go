package view

import (
	"strconv"

	"fyne.io/fyne/v2"

	"pig/controller"
	"pig/internal/learn"
	"pig/internal/present"
	"pig/internal/words"
	"pig/model"
	"pig/view/internal/board"
	"pig/view/internal/kit"
)

// quizPage shows a quiz: Practice, a lesson's questions, or a review's Try again.
type quizPage struct {
	kit.Page
	shell   *kit.Shell
	control *controller.Controller
	quiz    *controller.Quiz
	// ending gives what the last page offers: first what Enter does.
	ending func() (main *kit.Button, more []fyne.CanvasObject)

	// position and faces are those of the question on show.
	position model.Position
	faces    []model.Face

	body, footer, result *fyne.Container
	prompt, best, note   *kit.Label
	why                  *reasonBox
	total                *kit.NumberField
	roll, hold, next     *kit.Button
}

// openQuiz waits for begin.
func openQuiz(shell *kit.Shell, control *controller.Controller, title string) *quizPage {
	q := &quizPage{shell: shell, control: control, body: kit.Column(kit.NewLabel(words.Say("window.coach.working"), kit.StrongFont)), footer: kit.Row()}
	q.Page = kit.Page{Title: title, Body: q.body, Footer: q.footer}
	shell.Open(&q.Page)
	return q
}

func (q *quizPage) begin(quiz *controller.Quiz) {
	q.quiz = quiz
	if len(quiz.Questions) == 0 {
		q.end()
		return
	}
	q.prompt, q.best, q.note = kit.NewLabel("", kit.HeadingFont.Centred()), kit.NewLabel("", kit.StrongFont.Sized(14)), kit.NewLabel("", kit.SmallFont)
	q.why = newReasonBox(q.shell, q.control)
	q.result = kit.OnCard(q.best, q.why.frame, q.note)
	q.total = kit.NewNumberField(words.Say("practice.total"), q.stepTotal, q.offerTotal)
	q.roll = kit.NewButton("", func() { q.answer(learn.RollOn) }).Filled(kit.InkPink).Keyed(words.Say("keys.roll"))
	q.hold = kit.NewButton("", q.answerHold).Filled(kit.InkTeal).Keyed(words.Say("keys.hold"))
	q.next = kit.NewButton(words.Say("practice.next"), q.goOn).Filled(kit.InkPink).Keyed(words.Say("window.key.enter"))
	q.roll.Large, q.hold.Large, q.next.Large = true, true, true

	pair := present.Table{Players: model.Players{{Name: model.UnnamedPerson}, {Name: words.Say("practice.opponent"), Strategy: model.UnknownStrategy}}}
	q.body.Objects = []fyne.CanvasObject{
		kit.NewSketch(14, q.paintMarks),
		kit.NewSketch(100, func(p *kit.Pen, a kit.Area) {
			board.Cards{Table: pair, Position: q.position}.Paint(p, a)
		}),
		kit.NewSketch(76, q.paintTurn), q.prompt, q.total.Frame, q.result,
	}
	q.footer.Objects = []fyne.CanvasObject{q.roll, q.hold, q.next}
	board.BindMoves(q.Keys, q.roll.Press, q.hold.Press)
	q.Keys.Once[fyne.KeyReturn] = q.enter
	q.Keys.Repeating[fyne.KeyLeft], q.Keys.Repeating[fyne.KeyRight] = func() { q.stepTotal(-1) }, func() { q.stepTotal(1) }
	q.ask()
}

func (q *quizPage) ask() {
	question := q.quiz.Question()
	record, _ := learn.RecordAt(question.Situation) // questions are of games that can be
	replay, _ := record.Replay()
	q.position, q.faces = replay.End, learn.FacesFor(question.Dice, question.Turn)
	if question.AsksWhere() {
		q.prompt.SetIn(kit.InkText, words.Say("practice.where"))
		q.roll.Set(words.Say("practice.roll_for_goal"), true)
		q.total.Set(question.UsualAnswer())
		q.offerTotal()
	} else {
		q.prompt.SetIn(kit.InkText, words.Say("practice.roll_or_hold"))
		q.roll.Set(words.Say("common.roll"), true)
		q.hold.Set(present.Hold(question.Turn, false).String(), true)
	}
	q.offer(true)
}

func (q *quizPage) offer(choosing bool) {
	kit.ShowIf(choosing, q.roll, q.hold)
	kit.ShowIf(choosing && q.quiz.Question().AsksWhere(), q.total.Frame)
	kit.ShowIf(!choosing, q.next, q.result)
	if q.shell.IsFront(&q.Page) {
		q.shell.Canvas().Unfocus()
	}
	q.Update()
}

func (q *quizPage) stepTotal(by int) {
	if total, _ := q.total.Value(); q.total.Frame.Visible() {
		q.total.Set(max(1, min(total+by, q.quiz.Question().Need())))
		q.offerTotal()
	}
}

func (q *quizPage) offerTotal() {
	if total, ok := q.total.Value(); ok && q.quiz.Question().Allows(total) {
		q.hold.Set(words.Say("practice.hold_at", words.With{"total": total}), true)
	} else {
		q.hold.Set(words.Say("practice.type_total", words.With{"most": q.quiz.Question().Need()}), false)
	}
}

// enter takes a typed total, since the field keeps the letters.
func (q *quizPage) enter() {
	if q.total.Frame.Visible() && q.shell.Canvas().Focused() == q.total.Field {
		q.hold.Press()
	} else {
		q.next.Press()
	}
}

func (q *quizPage) answerHold() {
	if total, _ := q.total.Value(); q.quiz.Question().AsksWhere() {
		q.answer(learn.Answer(total))
	} else {
		q.answer(q.quiz.Question().Hold())
	}
}

func (q *quizPage) answer(answer learn.Answer) {
	mark, note := q.quiz.Answer(answer)
	if mark.Right {
		q.prompt.SetIn(kit.InkTeal, words.Say("practice.right"))
	} else {
		q.prompt.SetIn(kit.InkLoss, words.Say("practice.wrong"))
	}
	q.best.Set(mark.Best.String())
	q.why.show(mark.Reason)
	q.note.Set(note.String())
	q.offer(false)
}

func (q *quizPage) goOn() {
	if q.quiz.Next() {
		q.ask()
	} else {
		q.end()
	}
}

func (q *quizPage) end() {
	main, more := q.ending()
	main.Filled(kit.InkPink).Keyed(words.Say("window.key.enter")).Large = true
	q.body.Objects = append([]fyne.CanvasObject{kit.OnCard(kit.NewLabel(q.quiz.Score().String(), kit.HeadingFont.Centred()), kit.NewSketch(18, q.paintMarks))}, more...)
	q.footer.Objects, q.Keys.Once[fyne.KeyReturn] = []fyne.CanvasObject{main}, main.Press
	q.shell.Canvas().Unfocus()
	q.Update()
}

// paintMarks has a disc for each right answer, a cross for each wrong one, and a ring for those to come.
func (q *quizPage) paintMarks(p *kit.Pen, a kit.Area) {
	row := a.Centred((a.H+8)*float32(len(q.quiz.Questions)), a.H)
	for i := range q.quiz.Questions {
		switch dot := row.CutLeft(a.H+8).Centred(a.H, a.H); {
		case i >= len(q.quiz.Marks) && i == q.quiz.Asked:
			p.Outline(dot, a.H, kit.InkPink, 3)
		case i >= len(q.quiz.Marks):
			p.Outline(dot, a.H, kit.InkMuted, 1)
		case q.quiz.Marks[i]:
			p.Pill(dot, kit.InkTeal)
		default:
			p.Line(dot.At(0.15, 0.15), dot.At(0.85, 0.85), kit.InkLoss, 2.5)
			p.Line(dot.At(0.85, 0.15), dot.At(0.15, 0.85), kit.InkLoss, 2.5)
		}
	}
}

func (q *quizPage) paintTurn(p *kit.Pen, a kit.Area) {
	question := q.quiz.Question()
	p.Card(a)
	a = a.Inset(14, 6)
	if question.Dice != model.Classic {
		name, _ := present.Dice(question.Dice)
		p.Text(name, a.CutBottom(16), kit.SmallFont.Sized(12).Centred())
	}
	if question.AsksWhere() {
		p.Paragraph(words.Say("practice.turn_begins", words.With{"count": question.Need()}), a, kit.BodyFont.Centred())
		return
	}
	figure, face := strconv.Itoa(question.Turn), kit.HeadingFont.Sized(38).In(board.SeatInk(0))
	p.Text(figure, a.CutLeft(face.Width(figure)+8), face)
	label := words.Say("practice.at_stake")
	p.Text(label, a.CutLeft(kit.BodyFont.Width(label)+12), kit.BodyFont.In(kit.InkMuted))
	board.PaintThrows(p, a.Centred(a.W, 26), q.faces, question.Dice, true)
}

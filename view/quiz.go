package view

import (
	"strconv"

	"fyne.io/fyne/v2"

	"pig/controller"
	"pig/internal/learn"
	"pig/internal/present"
	"pig/internal/rulebook"
	"pig/internal/words"
	"pig/model"
	"pig/view/internal/board"
	"pig/view/internal/kit"
)

// quizPage shows a quiz: Practice, a lesson's questions, or a review's Test yourself.
type quizPage struct {
	kit.Page
	shell   *kit.Shell
	control *controller.Controller
	player  string
	quiz    *learn.Quiz
	// ending gives what the last page offers: first what Enter does.
	ending func() (main *kit.Button, more []fyne.CanvasObject)

	// position and faces are those of the question on show.
	cast     board.Cast
	position model.Position
	faces    []model.Face

	body, footer, result      *fyne.Container
	rules, prompt, best, note *kit.Label
	why                       *reasonBox
	total                     *kit.NumberField
	roll, hold, next          *kit.Button
}

// openQuiz waits for begin.
func openQuiz(shell *kit.Shell, control *controller.Controller, player, title string) *quizPage {
	q := &quizPage{shell: shell, control: control, player: player, body: kit.Column(kit.NewLabel(words.Say("window.coach.working"), kit.StrongFont)), footer: kit.Row()}
	q.Page = kit.Page{Title: title, Body: q.body, Footer: q.footer}
	shell.Open(&q.Page)
	return q
}

func (q *quizPage) begin(quiz *learn.Quiz) {
	q.quiz = quiz
	if len(quiz.Questions) == 0 {
		q.end()
		return
	}
	q.prompt, q.best, q.note = kit.NewLabel("", kit.HeadingFont.Centred()), kit.NewLabel("", kit.StrongFont.Sized(14)), kit.NewLabel("", kit.SmallFont)
	q.why = newReasonBox(q.shell, q.control, q.player)
	q.rules = kit.NewLabel("", kit.SmallFont.Sized(12).Centred())
	q.result = kit.OnCard(q.best, q.why.frame, q.note)
	q.total = kit.NewNumberField(words.Say("practice.total"), q.stepTotal, q.offerTotal)
	q.roll = kit.NewButton("", func() { q.answer(learn.RollOn) }).Filled(kit.InkPink).Keyed(words.Say("keys.roll"))
	q.hold = kit.NewButton("", q.answerHold).Filled(kit.InkTeal).Keyed(words.Say("keys.hold"))
	q.next = kit.NewButton(words.Say("practice.next"), q.goOn).Filled(kit.InkPink).Keyed(words.Say("window.key.enter"))
	q.roll.Large, q.hold.Large, q.next.Large = true, true, true

	pair := model.Players{{Name: q.player}, {Name: words.Say("practice.opponent"), Strategy: model.UnknownStrategy}}
	q.cast = board.CastOf(present.Table{Players: pair}, q.control.People)
	q.body.Objects = []fyne.CanvasObject{
		kit.NewSketch(16, q.paintHeading),
		kit.NewSketch(94, func(p *kit.Pen, a kit.Area) { board.Race{Cast: q.cast, Position: q.position}.Paint(p, a) }),
		kit.NewSketch(58, q.paintTurn), q.rules, q.prompt, q.total.Frame, q.result,
	}
	q.footer.Objects = []fyne.CanvasObject{q.roll, q.hold, q.next}
	board.BindMoves(q.Keys, q.roll.Press, q.hold.Press)
	q.Keys.Once[fyne.KeyReturn] = q.enter
	for digit := range 10 {
		q.Keys.Once[fyne.KeyName(strconv.Itoa(digit))] = q.startTyping
	}
	q.Keys.Repeating[fyne.KeyLeft], q.Keys.Repeating[fyne.KeyRight] = func() { q.stepTotal(-1) }, func() { q.stepTotal(1) }
	q.ask()
}

func (q *quizPage) ask() {
	question := q.quiz.Question()
	record, _ := learn.RecordAt(question.Situation) // questions are of games that can be
	replay, _ := record.Replay()
	q.position, q.faces = replay.End, learn.FacesFor(question.Variant, question.Turn)
	q.rules.Set(rulebook.Paragraph(rulebook.About(question.Variant)))
	if question.AsksWhere() {
		q.prompt.SetIn(kit.InkText, words.Say("practice.where"))
		q.roll.Set(words.Say("practice.roll_for_goal"), true)
		q.total.Clear()
		q.offerTotal()
	} else {
		q.prompt.SetIn(kit.InkText, words.Say("practice.roll_or_hold"))
		q.roll.Set(words.Say("common.roll"), true)
		q.hold.Set(words.Say("play.hold_bank", words.With{"points": question.Turn}), true)
	}
	q.offer(true)
}

func (q *quizPage) offer(choosing bool) {
	kit.ShowIf(choosing, q.roll, q.hold)
	kit.ShowIf(q.quiz.Question().Variant != model.Classic, q.rules)
	kit.ShowIf(choosing && q.quiz.Question().AsksWhere(), q.total.Frame)
	kit.ShowIf(!choosing, q.next, q.result)
	q.Update()
	if !q.shell.IsFront(&q.Page) {
		return
	}
	q.shell.Canvas().Unfocus()
	// In a small window the verdict comes first, and then as much of its reason as fits.
	if choosing {
		q.shell.Reveal(q.body.Objects[0])
	} else {
		q.shell.Reveal(q.result)
		q.shell.Reveal(q.prompt)
	}
}

func (q *quizPage) stepTotal(by int) {
	if !q.total.Frame.Visible() {
		return
	}
	total := q.quiz.Question().UsualAnswer()
	if typed, ok := q.total.Value(); ok {
		total = typed + by
	}
	q.total.Set(max(1, min(total, q.quiz.Question().Need())))
	q.offerTotal()
}

// startTyping gives the field the digit that is being pressed.
func (q *quizPage) startTyping() {
	if q.total.Frame.Visible() {
		q.total.Clear()
		q.shell.Canvas().Focus(q.total.Field)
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
	q.shell.Reveal(q.body.Objects[0])
}

// paintHeading is the marks, in Practice between the player's rating and, once it is answered, the question's.
func (q *quizPage) paintHeading(p *kit.Pen, a kit.Area) {
	const dot = 12
	if side, face := (a.W-(dot+4)*learn.RoundLength)/2, kit.SmallFont.Sized(12); q.quiz.Rating > 0 {
		p.Text(words.Say("practice.rating", words.With{"rating": q.quiz.Rating}), a.CutLeft(side), face)
		if room := a.CutRight(side); q.quiz.Asked < len(q.quiz.Marks) { // a high one would tell that the usual answer is wrong
			p.Text(words.Say("practice.difficulty", words.With{"rating": q.quiz.Question().Difficulty}), room, face.Right())
		}
	}
	q.paintMarks(p, a.Centred(a.W, dot))
}

// paintMarks has a disc for each right answer, a cross for each wrong one, and a ring for those to come.
func (q *quizPage) paintMarks(p *kit.Pen, a kit.Area) {
	row := a.Centred((a.H+4)*float32(len(q.quiz.Questions)), a.H)
	for i := range q.quiz.Questions {
		switch dot := row.CutLeft(a.H+4).Centred(a.H, a.H); {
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
	a = a.Inset(14, 2)
	if question.AsksWhere() {
		p.Paragraph(words.Say("practice.turn_begins", words.With{"count": question.Need()}), a, kit.BodyFont.Centred())
		return
	}
	figure, face := strconv.Itoa(question.Turn), kit.HeadingFont.Sized(min(34, a.H*0.8)).In(q.cast.Ink(0))
	p.Text(figure, a.CutLeft(face.Width(figure)+8), face)
	label := words.Say("practice.at_stake")
	p.Text(label, a.CutLeft(kit.BodyFont.Width(label)+12), kit.BodyFont.In(kit.InkMuted))
	board.PaintThrows(p, a.Centred(a.W, 26), q.faces, question.Variant, true)
}

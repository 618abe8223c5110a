package view

import (
	"strconv"

	"fyne.io/fyne/v2"

	"pig/controller"
	"pig/internal/learn"
	"pig/internal/words"
	"pig/model"
	"pig/view/internal/board"
	"pig/view/internal/kit"
)

// quiz asks questions one at a time: those of Practice, of a lesson, or of a review's Try again.
type quiz struct {
	kit.Page
	shell   *kit.Shell
	control *controller.Controller
	// mark judges an answer, and may add a note. ending gives what the last page offers: first what Enter does.
	mark   func(learn.Question, learn.Answer) (mark learn.Mark, note string)
	ending func() (main *kit.Button, more []fyne.CanvasObject)

	questions []learn.Question
	// marks has one for each answer so far, and asked is the question on show.
	marks []bool
	asked int
	// position and faces are that question's.
	position model.Position
	faces    []model.Face

	body, footer, result *fyne.Container
	prompt, best, note   *kit.Label
	why                  *reasonBox
	total                *kit.NumberField
	roll, hold, next     *kit.Button
}

// openQuiz waits for begin.
func openQuiz(shell *kit.Shell, control *controller.Controller, title string) *quiz {
	q := &quiz{shell: shell, control: control, body: kit.Column(kit.NewLabel(words.Say("window.coach.working"), kit.StrongFont)), footer: kit.Row()}
	q.mark = func(question learn.Question, answer learn.Answer) (learn.Mark, string) {
		mark, err := question.Mark(answer)
		if err != nil {
			return mark, explain(err)
		}
		return mark, ""
	}
	q.Page = kit.Page{Title: title, Body: q.body, Footer: q.footer}
	shell.Open(&q.Page)
	return q
}

func (q *quiz) begin(questions []learn.Question) {
	q.questions, q.marks, q.asked = questions, nil, 0
	if len(questions) == 0 {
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

	var pair controller.SavedGame
	pair.SetPlayers([]controller.Player{{Name: words.Say("common.you")}, {Name: words.Say("practice.opponent"), Strategy: board.UnknownLevel}})
	q.body.Objects = []fyne.CanvasObject{
		kit.NewSketch(14, q.paintMarks),
		kit.NewSketch(100, func(p *kit.Pen, a kit.Area) {
			board.Cards{Players: board.PlayersOf(pair), Position: q.position}.Paint(p, a)
		}),
		kit.NewSketch(76, q.paintTurn), q.prompt, q.total.Frame, q.result,
	}
	q.footer.Objects = []fyne.CanvasObject{q.roll, q.hold, q.next}
	board.BindMoves(q.Keys, q.roll.Press, q.hold.Press)
	q.Keys.Once[fyne.KeyReturn] = q.enter
	q.Keys.Repeating[fyne.KeyLeft], q.Keys.Repeating[fyne.KeyRight] = func() { q.stepTotal(-1) }, func() { q.stepTotal(1) }
	q.ask()
}

func (q *quiz) question() learn.Question { return q.questions[q.asked] }

func (q *quiz) ask() {
	question := q.question()
	record, _ := learn.RecordAt(question.Situation) // questions are of games that can be
	replay, _ := record.Replay()
	q.position, q.faces = replay.End, learn.FacesFor(question.Dice, question.Turn)
	if question.AsksWhere() {
		q.prompt.SetIn(kit.InkText, words.Say("practice.where"))
		q.roll.Set(words.Say("practice.roll_for_goal"), true)
		q.total.Set(min(20, question.Need()))
		q.offerTotal()
	} else {
		q.prompt.SetIn(kit.InkText, words.Say("practice.roll_or_hold"))
		q.roll.Set(words.Say("common.roll"), true)
		q.hold.Set(words.Say("window.board.hold_and_bank", words.With{"points": question.Turn}), true)
	}
	q.offer(true)
}

func (q *quiz) offer(choosing bool) {
	kit.ShowIf(choosing, q.roll, q.hold)
	kit.ShowIf(choosing && q.question().AsksWhere(), q.total.Frame)
	kit.ShowIf(!choosing, q.next, q.result)
	if q.shell.IsFront(&q.Page) {
		q.shell.Canvas().Unfocus()
	}
	q.Update()
}

func (q *quiz) stepTotal(by int) {
	if total, _ := q.total.Value(); q.total.Frame.Visible() {
		q.total.Set(max(1, min(total+by, q.question().Need())))
		q.offerTotal()
	}
}

func (q *quiz) offerTotal() {
	if total, ok := q.total.Value(); ok && total > 0 && total <= q.question().Need() {
		q.hold.Set(words.Say("practice.hold_at", words.With{"total": total}), true)
	} else {
		q.hold.Set(words.Say("practice.type_total", words.With{"most": q.question().Need()}), false)
	}
}

// enter takes a typed total, since the field keeps the letters.
func (q *quiz) enter() {
	if q.total.Frame.Visible() && q.shell.Canvas().Focused() == q.total.Field {
		q.hold.Press()
	} else {
		q.next.Press()
	}
}

func (q *quiz) answerHold() {
	if total, _ := q.total.Value(); q.question().AsksWhere() {
		q.answer(learn.Answer(total))
	} else {
		q.answer(q.question().Hold())
	}
}

func (q *quiz) answer(answer learn.Answer) {
	mark, note := q.mark(q.question(), answer)
	q.marks = append(q.marks, mark.Right)
	if mark.Right {
		q.prompt.SetIn(kit.InkTeal, words.Say("practice.right"))
	} else {
		q.prompt.SetIn(kit.InkLoss, words.Say("practice.wrong"))
	}
	q.best.Set(mark.Best.String())
	q.why.show(mark.Reason)
	q.note.Set(note)
	q.offer(false)
}

func (q *quiz) goOn() {
	if q.asked == len(q.questions)-1 {
		q.end()
		return
	}
	q.asked++
	q.ask()
}

func (q *quiz) end() {
	right := 0
	for _, mark := range q.marks {
		if mark {
			right++
		}
	}
	score := words.Say("practice.score", words.With{"right": right, "total": len(q.marks)})
	if right == len(q.marks) {
		score = words.Say("practice.all_right")
	}
	main, more := q.ending()
	main.Filled(kit.InkPink).Keyed(words.Say("window.key.enter")).Large = true
	q.body.Objects = append([]fyne.CanvasObject{kit.OnCard(kit.NewLabel(score, kit.HeadingFont.Centred()), kit.NewSketch(18, q.paintMarks))}, more...)
	q.footer.Objects, q.Keys.Once[fyne.KeyReturn] = []fyne.CanvasObject{main}, main.Press
	q.shell.Canvas().Unfocus()
	q.Update()
}

// paintMarks has a disc for each right answer, a cross for each wrong one, and a ring for those to come.
func (q *quiz) paintMarks(p *kit.Pen, a kit.Area) {
	row := a.Centred((a.H+8)*float32(len(q.questions)), a.H)
	for i := range q.questions {
		switch dot := row.CutLeft(a.H+8).Centred(a.H, a.H); {
		case i >= len(q.marks) && i == q.asked:
			p.Outline(dot, a.H, kit.InkPink, 3)
		case i >= len(q.marks):
			p.Outline(dot, a.H, kit.InkMuted, 1)
		case q.marks[i]:
			p.Pill(dot, kit.InkTeal)
		default:
			p.Line(dot.At(0.15, 0.15), dot.At(0.85, 0.85), kit.InkLoss, 2.5)
			p.Line(dot.At(0.85, 0.15), dot.At(0.15, 0.85), kit.InkLoss, 2.5)
		}
	}
}

func (q *quiz) paintTurn(p *kit.Pen, a kit.Area) {
	question := q.question()
	p.Card(a)
	a = a.Inset(14, 6)
	if question.Dice != model.Classic {
		p.Text(diceFact(question.Dice), a.CutBottom(16), kit.SmallFont.Sized(12).Centred())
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

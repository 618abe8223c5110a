package view

import (
	"fyne.io/fyne/v2"

	"pig/controller"
	"pig/internal/learn"
	"pig/internal/words"
	"pig/view/internal/board"
	"pig/view/internal/kit"
)

func openLessons(shell *kit.Shell, control *controller.Controller) {
	body := kit.Column(kit.NewLabel(words.Say("lesson.about"), kit.BodyFont))
	body.Add(lessonList(shell, control, control.People.Me()))
	shell.Open(&kit.Page{Title: words.Say("lesson.title"), Body: body})
}

func lessonTitle(number int) string {
	return words.Say("lesson.numbered", words.With{"number": number + 1, "title": learn.Lessons()[number].Title})
}

// lessonList has a button for each lesson, beside what it teaches and whether the player has done it.
func lessonList(shell *kit.Shell, control *controller.Controller, player string) fyne.CanvasObject {
	lessons := learn.Lessons()
	list := kit.Column(kit.NewSketch(22, func(p *kit.Pen, a kit.Area) {
		done := 0
		for number := range lessons {
			if control.People.HasDone(player, number) {
				done++
			}
		}
		p.Text(words.Say("lesson.done_count", words.With{"done": done, "lessons": len(lessons)}), a, kit.StrongFont)
	}))
	for number, lesson := range lessons {
		button := kit.NewButton(lessonTitle(number), func() { openLesson(shell, control, player, lesson.ID) })
		about := kit.NewSketch(0, func(p *kit.Pen, a kit.Area) {
			p.Picture(board.TrophyArt(control.People.HasDone(player, number), true), a.CutLeft(34).Centred(28, 28))
			p.Paragraph(lesson.Summary.String(), a, kit.SmallFont)
		})
		list.Add(kit.Sized(func() float32 { return 56 }, func(a kit.Area, place kit.Placer) {
			place(button, a.CutLeft(a.W*0.5).Inset(0, 8))
			a.CutLeft(4)
			place(about, a)
		}, button, about))
	}
	return list
}

func openLesson(shell *kit.Shell, control *controller.Controller, player string, id learn.LessonID) {
	number := learn.LessonNumber(id)
	shown := learn.Lessons()[number]
	picture := [...]func(*kit.Pen, kit.Area){paintSixRolls, paintTargets, paintRace, paintLimits}[number]
	p := &kit.Page{Title: lessonTitle(number), Body: kit.Column(
		kit.NewLabel(shown.Story.String(), kit.BodyFont),
		kit.OnCard(kit.NewSketch(170, picture)),
		ruleCard(shown),
	)}
	p.Footer = mainButton(p, words.Say("lesson.try"), func() { openLessonQuiz(shell, control, player, number) })
	shell.Open(p)
}

func openLessonQuiz(shell *kit.Shell, control *controller.Controller, player string, number int) {
	lessons := learn.Lessons()
	q := openQuiz(shell, control, player, lessonTitle(number))
	leaveFor := func(open func()) func() {
		return func() {
			shell.Back() // the questions
			shell.Back() // and the lesson
			open()
		}
	}
	begin := func() { q.begin(control.LessonQuiz(player, number)) }
	q.ending = func() (*kit.Button, []fyne.CanvasObject) {
		outcome := q.quiz.Outcome()[0].String()
		more := []fyne.CanvasObject{kit.NewLabel(outcome, kit.StrongFont.In(kit.InkTeal).Centred())}
		if !q.quiz.AllRight() {
			more = []fyne.CanvasObject{kit.NewLabel(outcome, kit.BodyFont.Centred()), kit.NewButton(words.Say("lesson.again"), begin)}
		}
		if next := number + 1; next < len(lessons) {
			return kit.NewButton(words.Say("lesson.next"), leaveFor(func() { openLesson(shell, control, player, lessons[next].ID) })), append(more, ruleCard(lessons[number]))
		}
		return kit.NewButton(words.Say("practice.title"), leaveFor(func() { openPracticeOf(shell, control, player, learn.NoHabit) })), append(more, ladderCard(shell, &q.Page))
	}
	begin()
}

func ruleCard(lesson learn.Lesson) fyne.CanvasObject {
	return kit.OnCard(kit.NewLabel(words.Say("lesson.remember"), kit.StrongFont.In(kit.InkPink)), kit.NewLabel(lesson.Rule.String(), kit.StrongFont.Sized(14)))
}

// ladderCard shows what each lesson is worth, once that is worked out.
func ladderCard(shell *kit.Shell, p *kit.Page) fyne.CanvasObject {
	ladder := kit.Column(kit.NewLabel(words.Say("window.coach.working"), kit.SmallFont))
	shell.Background(func() func() {
		rungs, err := learn.Ladder()
		return func() {
			ladder.Objects[0] = kit.NewSketch(rungHeight*float32(len(rungs)), func(p *kit.Pen, a kit.Area) { paintLadder(p, a, rungs) })
			if err != nil {
				ladder.Objects[0] = kit.NewLabel(explain(err), kit.BodyFont)
			}
			p.Update()
		}
	})
	return kit.OnCard(kit.NewLabel(words.Say("lesson.worth"), kit.StrongFont.Sized(17)), kit.NewLabel(words.Say("lesson.worth_about"), kit.BodyFont.Sized(14)), ladder)
}

package view

import (
	"fyne.io/fyne/v2"

	"pig/controller"
	"pig/internal/learn"
	"pig/internal/words"
	"pig/view/internal/kit"
)

func openLessons(shell *kit.Shell, control *controller.Controller) {
	body := kit.Column(kit.NewLabel(words.Say("lesson.about"), kit.BodyFont))
	for number, each := range learn.Lessons() {
		body.Add(kit.OnCard(
			kit.NewLabel(lessonTitle(number), kit.StrongFont.Sized(17)), kit.NewLabel(each.Summary.String(), kit.SmallFont.Sized(14)),
			kit.NewButton(words.Say("lesson.start", words.With{"number": number + 1}), func() { openLesson(shell, control, each.ID) }).Filled(kit.InkPink),
		))
	}
	shell.Open(&kit.Page{Title: words.Say("lesson.title"), Body: body})
}

func lessonTitle(number int) string {
	return words.Say("lesson.numbered", words.With{"number": number + 1, "title": learn.Lessons()[number].Title})
}

// lessonList is the lessons in one row.
func lessonList(shell *kit.Shell, control *controller.Controller) fyne.CanvasObject {
	row := kit.Row()
	for _, each := range learn.Lessons() {
		row.Add(kit.NewButton(each.Title.String(), func() { openLesson(shell, control, each.ID) }))
	}
	return kit.Section(words.Say("lesson.title"), row)
}

func openLesson(shell *kit.Shell, control *controller.Controller, id learn.LessonID) {
	number := learn.LessonNumber(id)
	shown := learn.Lessons()[number]
	picture := [...]func(*kit.Pen, kit.Area){paintSixRolls, paintTargets, paintRace}[number]
	p := &kit.Page{Title: lessonTitle(number), Body: kit.Column(
		kit.NewLabel(shown.Story.String(), kit.BodyFont),
		kit.OnCard(kit.NewSketch(170, picture)),
		kit.OnCard(kit.NewLabel(words.Say("lesson.remember"), kit.StrongFont.In(kit.InkPink)), kit.NewLabel(shown.Rule.String(), kit.StrongFont.Sized(14))),
	)}
	p.Footer = mainButton(p, words.Say("lesson.try"), func() { openLessonQuiz(shell, control, number) })
	shell.Open(p)
}

func openLessonQuiz(shell *kit.Shell, control *controller.Controller, number int) {
	lessons := learn.Lessons()
	q := openQuiz(shell, control, lessonTitle(number))
	leaveFor := func(open func()) func() {
		return func() {
			shell.Back() // the questions
			shell.Back() // and the lesson
			open()
		}
	}
	q.ending = func() (*kit.Button, []fyne.CanvasObject) {
		if next := number + 1; next < len(lessons) {
			return kit.NewButton(words.Say("lesson.next"), leaveFor(func() { openLesson(shell, control, lessons[next].ID) })),
				[]fyne.CanvasObject{kit.OnCard(kit.NewLabel(words.Say("lesson.remember"), kit.StrongFont.In(kit.InkPink)), kit.NewLabel(lessons[number].Rule.String(), kit.BodyFont))}
		}
		return kit.NewButton(words.Say("practice.title"), leaveFor(func() { openPractice(shell, control) })), []fyne.CanvasObject{ladderCard(shell, &q.Page)}
	}
	q.begin(controller.LessonQuiz(number))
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

package view

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"pig/controller"
	"pig/internal/learn"
	"pig/internal/words"
	"pig/view/internal/kit"
)

// reasonBox shows why a move is better, with a link to the lesson that teaches it. Empty, it takes no room.
type reasonBox struct {
	frame, links *fyne.Container
	text         *kit.Label
	link         *kit.Button
	lesson       learn.LessonID
}

func newReasonBox(shell *kit.Shell, control *controller.Controller, reader string) *reasonBox {
	b := &reasonBox{text: kit.NewLabel("", kit.BodyFont.Sized(14))}
	b.link = kit.NewButton("", func() { openLesson(shell, control, reader, b.lesson) }).WithIcon(theme.IconNameDocument)
	b.links = kit.Row(b.link)
	b.frame = kit.Column(b.text, b.links)
	b.clear()
	return b
}

func (b *reasonBox) clear() { b.show(learn.Reason{}) }

func (b *reasonBox) show(why learn.Reason) {
	b.text.Set(why.String())
	number := learn.LessonNumber(why.Lesson)
	b.lesson = why.Lesson
	if number >= 0 {
		b.link.Set(words.Say("lesson.link", words.With{"title": learn.Lessons()[number].Title}), true)
	}
	kit.ShowIf(number >= 0, b.link)
}

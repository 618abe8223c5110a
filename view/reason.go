package view

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"pig/controller"
	"pig/internal/learn/lesson"
	"pig/internal/learn/reason"
	"pig/internal/words"
	"pig/view/internal/kit"
)

// reasonBox shows why a move is better, with a link to the lesson that teaches it. Empty, it takes no room.
type reasonBox struct {
	frame, links *fyne.Container
	text         *kit.Label
	link         *kit.Button
	lesson       reason.Lesson
}

func newReasonBox(shell *kit.Shell, control *controller.Controller) *reasonBox {
	b := &reasonBox{text: kit.NewLabel("", kit.BodyFont.Sized(14))}
	b.link = kit.NewButton("", func() { openLesson(shell, control, b.lesson) }).WithIcon(theme.IconNameDocument)
	b.links = kit.Row(b.link)
	b.frame = kit.Column(b.text, b.links)
	b.clear()
	return b
}

func (b *reasonBox) clear() { b.show(reason.Reason{}) }

func (b *reasonBox) show(why reason.Reason) {
	b.text.Set(why.String())
	number := lesson.Number(why.Lesson)
	if b.lesson = why.Lesson; number >= 0 {
		b.link.Set(words.Say("lesson.link", words.With{"title": lesson.All()[number].Title}), true)
	}
	kit.ShowIf(number >= 0, b.link)
}

package view

import (
	"fyne.io/fyne/v2"

	"pig/controller"
	"pig/internal/learn"
	"pig/internal/words"
	"pig/model"
	"pig/view/internal/kit"
)

func openPractice(shell *kit.Shell, control *controller.Controller) {
	openPracticeOf(shell, control, learn.NoHabit)
}

// openPracticeOf asks a round of questions, on one habit or on any.
func openPracticeOf(shell *kit.Shell, control *controller.Controller, focus learn.Habit) {
	q := openQuiz(shell, control, words.Say("practice.title"))
	deal := func() { control.Practise(focus, q.begin) }
	q.ending = func() (*kit.Button, []fyne.CanvasObject) {
		note := kit.NewLabel("", kit.BodyFont.Centred())
		if q.quiz.ComingBack > 0 {
			note.Set(words.Say("practice.coming_back", words.With{"count": q.quiz.ComingBack}))
		}
		again := kit.NewButton(words.Say("practice.more"), nil)
		again.Action = func() { again.Disable(); deal() }
		return again, []fyne.CanvasObject{note, lessonList(shell, control), kit.Row(
			kit.NewButton(words.Say("map.title"), func() { openStrategyMap(shell, control) }),
			kit.NewButton(words.Say("window.history.progress"), func() { openProgress(shell, control) }),
		)}
	}
	deal()
}

// openTryAgain asks one game's errors.
func openTryAgain(shell *kit.Shell, control *controller.Controller, reviewed learn.Review, seat model.Seat) {
	q := openQuiz(shell, control, words.Say("review.try_again"))
	q.ending = func() (*kit.Button, []fyne.CanvasObject) {
		return kit.NewButton(words.Say("practice.back_to_review"), shell.Back), []fyne.CanvasObject{lessonList(shell, control)}
	}
	q.begin(control.TryAgain(reviewed, seat))
}

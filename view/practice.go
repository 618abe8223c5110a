package view

import (
	"fyne.io/fyne/v2"

	"pig/controller"
	"pig/internal/history"
	"pig/internal/learn"
	"pig/internal/present"
	"pig/internal/words"
	"pig/model"
	"pig/view/internal/kit"
)

func openPractice(shell *kit.Shell, control *controller.Controller) {
	openPracticeOf(shell, control, control.People.Me(), learn.NoHabit)
}

// openPracticeOf asks a player a round of questions, on one habit or on any.
func openPracticeOf(shell *kit.Shell, control *controller.Controller, player string, focus learn.Habit) {
	title := words.Say("practice.title")
	if !history.IsUnnamed(player) {
		title = present.Facts(title, present.ShortName(player))
	}
	q := openQuiz(shell, control, player, title)
	deal := func() { control.Practise(player, focus, q.begin) }
	q.ending = func() (*kit.Button, []fyne.CanvasObject) {
		rating := words.Say("practice.rating_went", words.With{"before": q.quiz.RatedBefore, "after": q.quiz.Rating})
		if q.quiz.Rating == q.quiz.RatedBefore {
			rating = words.Say("progress.rating", words.With{"rating": q.quiz.Rating})
		}
		note := kit.NewLabel("", kit.BodyFont.Centred())
		if q.quiz.ComingBack > 0 {
			note.Set(words.Say("practice.coming_back", words.With{"count": q.quiz.ComingBack}))
		}
		again := kit.NewButton(words.Say("practice.more"), nil)
		again.Action = func() { again.Disable(); deal() }
		return again, []fyne.CanvasObject{kit.NewLabel(rating, kit.StrongFont.Centred()), note, lessonList(shell, control, player), kit.Row(
			kit.NewButton(words.Say("map.title"), func() { openStrategyMap(shell, control) }),
			kit.NewButton(words.Say("window.history.progress"), func() { openHistoryAt(shell, control, player, progressTab) }),
		)}
	}
	deal()
}

// openErrorQuiz asks one game's errors.
func openErrorQuiz(shell *kit.Shell, control *controller.Controller, reviewed learn.Review, seat model.Seat) {
	me := control.People.Me()
	q := openQuiz(shell, control, me, words.Say("review.try_again"))
	q.ending = func() (*kit.Button, []fyne.CanvasObject) {
		return kit.NewButton(words.Say("practice.back_to_review"), shell.Back), []fyne.CanvasObject{lessonList(shell, control, me)}
	}
	q.begin(control.QuizOnErrors(reviewed, seat))
}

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
		outcome := kit.Column()
		for i, sentence := range q.quiz.Outcome() {
			outcome.Add(kit.NewLabel(sentence.String(), [...]kit.Font{kit.StrongFont, kit.BodyFont}[i].Centred()))
		}
		again := kit.NewButton(words.Say("practice.more"), nil)
		again.Action = func() { again.Disable(); deal() }
		return again, []fyne.CanvasObject{outcome, lessonList(shell, control, player), kit.Row(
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

package view

import (
	"math/rand/v2"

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
	judge, comingBack := q.mark, 0
	deal := func() {
		request := learn.RoundRequest{
			Player: control.PlayerName(), History: control.History(), Rules: control.Game().Record.Rules, Focus: focus, Now: shell.Clock.Now(), Chance: chanceAt(shell),
		}
		shell.Background(func() func() {
			round, err := learn.NewRound(request)
			return func() {
				if err != nil {
					shell.Notify(words.Say("window.history.unreadable", words.With{"cause": words.Cause(err)}))
				}
				comingBack = 0
				q.mark = func(question learn.Question, answer learn.Answer) (learn.Mark, string) {
					mark, note := judge(question, answer)
					if round.Answered(question, mark.Right, shell.Clock.Now()) && !mark.Right {
						comingBack++
					}
					return mark, paragraph(note, sourceOf(question))
				}
				q.begin(round.Questions)
			}
		})
	}
	q.ending = func() (*kit.Button, []fyne.CanvasObject) {
		note := kit.NewLabel("", kit.BodyFont.Centred())
		if comingBack > 0 {
			note.Set(words.Say("practice.coming_back", words.With{"count": comingBack}))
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
	judge := q.mark
	q.mark = func(question learn.Question, answer learn.Answer) (learn.Mark, string) {
		mark, note := judge(question, answer)
		if question.Source == learn.OwnError {
			return mark, paragraph(note, words.Say("practice.from_this_game"))
		}
		return mark, paragraph(note, words.Say("practice.near_this_game"))
	}
	q.ending = func() (*kit.Button, []fyne.CanvasObject) {
		return kit.NewButton(words.Say("practice.back_to_review"), shell.Back), []fyne.CanvasObject{lessonList(shell, control)}
	}
	q.begin(learn.QuestionsOn(reviewed, seat, chanceAt(shell)))
}

// chanceAt is seeded by the clock, so that a test's questions are always the same.
func chanceAt(shell *kit.Shell) *rand.Rand {
	return rand.New(rand.NewPCG(uint64(shell.Clock.Now().UnixNano()), 0))
}

func sourceOf(question learn.Question) string {
	switch question.Source {
	case learn.OwnError:
		return words.Say("practice.from_own_game")
	case learn.NearOwnError:
		return words.Say("practice.near_own_game")
	case learn.Missed:
		return words.Say("practice.missed_before")
	default:
		return ""
	}
}

// diceFact is empty for the usual die.
func diceFact(dice model.Dice) string {
	if dice == model.Classic {
		return ""
	}
	return diceTitle(dice)
}

func diceTitle(dice model.Dice) string {
	return words.Say([...]string{model.Classic: "how.classic", model.TwoDice: "how.two_dice", model.BigPig: "how.big_pig"}[dice])
}

package view

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"pig/ai/review"
	"pig/controller"
	"pig/model"
)

// historyPage lists every game, with the player's progress and the dice on two more tabs.
type historyPage struct {
	page
	window   *Window
	overview controller.Overview

	note            *prose
	retry, redirect *button
	games           *list
	// tabs are what fills the page for each choice.
	tabs []fyne.CanvasObject
}

func (w *Window) openHistory() {
	h := &historyPage{window: w, note: newProse("Reading your games…", bodyFont)}
	h.games = w.newList(54, func() int { return len(h.overview.Games) }, h.paintGame)
	h.games.open = h.choose
	h.tabs = []fyne.CanvasObject{h.games, newSketch(0, h.paintProgress), newSketch(0, h.paintDice)}
	showTab := func(chosen int) {
		for i, tab := range h.tabs {
			showIf(i == chosen, tab)
		}
		if canvas := w.window.Canvas(); chosen != 0 && canvas.Focused() == h.games {
			canvas.Unfocus() // or Enter would open a game that is out of sight
		}
	}
	showTab(0)
	h.retry, h.redirect = w.newButton("Retry now", h.retryWaiting), w.redirectButton()
	showIf(false, h.retry, h.redirect)

	tabs := w.newChoice(0, showTab, "Games", "Progress", "Dice")
	h.title, h.heard, h.focus = "History", h.hear, h.games
	h.keys.repeating = map[fyne.KeyName]func(){
		fyne.KeyLeft:  func() { tabs.choose(tabs.chosen - 1) },
		fyne.KeyRight: func() { tabs.choose(tabs.chosen + 1) },
	}
	h.body = column(tabs, h.note, h.retry, h.redirect)
	h.filler = container.New(arrangement(func(a area) {
		a.cutBottom(margin)
		for _, tab := range h.tabs {
			a.place(tab)
		}
	}), h.tabs...)
	w.open(&h.page)

	w.background(func() func() {
		overview, err := w.services.History.Overview()
		return func() {
			h.overview = overview
			h.summarise()
			if err != nil {
				h.note.set(fmt.Sprintf("Your games cannot be read: %v.", err))
			}
			h.update()
		}
	})
}

// summarise says whether anything needs the player.
func (h *historyPage) summarise() {
	waiting, misdirected := 0, false
	for _, game := range h.overview.Games {
		if game.Delivery.State == controller.Waiting {
			waiting, misdirected = waiting+1, misdirected || h.window.misdirected(game.Delivery)
		}
	}
	switch {
	case len(h.overview.Games) == 0:
		h.note.set("No games yet. Play one, and it will be here.")
	case waiting > 0:
		h.note.set(count(waiting, "record is", "records are") + " waiting to be sent.")
	default:
		h.note.set("")
	}
	showIf(waiting > 0, h.retry)
	showIf(misdirected, h.redirect)
}

func (h *historyPage) hear(delivery controller.Delivery) {
	if i := slices.IndexFunc(h.overview.Games, func(game controller.GameSummary) bool { return game.Key == delivery.Key }); i >= 0 {
		h.overview.Games[i].Delivery = delivery
		h.summarise()
		h.update()
	}
}

func (h *historyPage) retryWaiting() {
	for _, game := range h.overview.Games {
		if game.Delivery.State == controller.Waiting {
			h.window.controller.Retry(game.Key)
		}
	}
}

func (h *historyPage) choose(row int) {
	w, game := h.window, h.overview.Games[row]
	if game.Finished {
		h.review(game)
		return
	}
	w.ask("This game is unfinished", "Continue it with the same opponent and dice. A game that you have on the board now stays in History.",
		answer{"Continue", func() { h.resume(game.Key) }}, answer{"Review", func() { h.review(game) }}, answer{"Cancel", nil})
}

func (h *historyPage) resume(key controller.GameKey) {
	w := h.window
	w.controller.Continue(key, func(err error) {
		if err != nil {
			w.ask("The game cannot go on here", sentence(err.Error()), answer{"OK", nil})
			return
		}
		w.leavePages(0)
	})
}

func (h *historyPage) review(summary controller.GameSummary) {
	w := h.window
	w.background(func() func() {
		game, err := w.services.History.Game(summary.Key)
		return func() {
			if err != nil {
				w.ask("The game cannot be opened", sentence(err.Error()), answer{"OK", nil})
			} else if w.isFront(&h.page) {
				w.openSavedReview(game, summary.Delivery)
			}
		}
	})
}

func (h *historyPage) paintGame(p *pen, a area, row int) {
	game := h.overview.Games[row]
	who := players{names: game.Names, opponent: game.Opponent}
	title, colour := "Unfinished", inkText
	switch {
	case game.Finished && who.isYou(game.Winner):
		title, colour = "Won", inkTeal
	case game.Finished && who.againstComputer():
		title = "Lost"
	case game.Finished:
		title = who.subject(game.Winner) + " won"
	}
	title += fmt.Sprintf(" %d–%d", game.Scores[0], game.Scores[1])
	if who.againstComputer() {
		title += " against " + who.level()
	} else {
		title += fmt.Sprintf(", %s and %s", who.subject(0), who.subject(1))
	}

	detail := fmt.Sprintf("No. %d · %s", game.Number, game.Started.Local().Format("2 Jan 2006, 15:04"))
	if game.Goal != model.DefaultGoal {
		detail += fmt.Sprintf(" · to %d", game.Goal)
	}
	if game.Helped {
		detail += " · with help"
	}

	line := rowText{title: title, colour: colour, detail: detail, state: deliveryWord(game.Delivery), alarming: troubled(game.Delivery)}
	if !game.Finished {
		line.figure = "Continue…"
	} else if game.Assessed {
		line.figure = "errors " + review.Percent(game.Errors)
	}
	line.paint(p, a)
}

func deliveryWord(delivery controller.Delivery) string {
	switch {
	case delivery.State == controller.Unconfirmed:
		return "sent, unconfirmed"
	case delivery.State == controller.Sent && delivery.To.Server == "":
		return "saved"
	default:
		return string(delivery.State)
	}
}

// rowText is a row of two lines, each with something at its right.
type rowText struct {
	title, figure, detail, state string
	colour                       ink
	alarming                     bool
}

func (t rowText) paint(p *pen, a area) {
	p.line(a.at(0, 1).AddXY(8, 2), a.at(1, 1).AddXY(-8, 2), inkLine, 1)
	a = a.inset(gap, 5)
	top, figure, state := a.cutTop(a.h*0.54), bodyFont.sized(14).right(), smallFont.sized(12).right()
	if t.alarming {
		state.ink = inkLoss
	}
	p.text(t.figure, top.cutRight(figure.width(t.figure)+gap), figure)
	p.text(t.title, top, strongFont.in(t.colour))
	p.text(t.state, a.cutRight(state.width(t.state)+gap), state)
	p.text(t.detail, a, smallFont.sized(12))
}

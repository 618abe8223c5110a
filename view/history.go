package view

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"pig/controller"
	"pig/internal/words"
	"pig/view/internal/kit"
)

// historyPage lists every game, with the player's progress and the dice on two more tabs.
type historyPage struct {
	kit.Page
	shell    *kit.Shell
	control  *controller.Controller
	overview controller.Overview

	note            *kit.Label
	retry, redirect *kit.Button
	games           *kit.List
	// tabs are what fills the page for each choice.
	tabs []fyne.CanvasObject
}

func openHistory(shell *kit.Shell, control *controller.Controller) {
	h := &historyPage{shell: shell, control: control, note: kit.NewLabel(words.Say("window.history.reading"), kit.BodyFont)}
	h.games = kit.NewList(54, func() int { return len(h.overview.Games) }, h.paintGame)
	h.games.Open = h.choose
	h.tabs = []fyne.CanvasObject{
		h.games,
		kit.NewSketch(0, func(p *kit.Pen, a kit.Area) { paintProgress(p, a, h.overview) }),
		kit.NewSketch(0, func(p *kit.Pen, a kit.Area) { paintFaceCounts(p, a, h.overview.Faces) }),
	}
	showTab := func(chosen int) {
		for i, tab := range h.tabs {
			kit.ShowIf(i == chosen, tab)
		}
		if canvas := shell.Canvas(); chosen != 0 && canvas.Focused() == h.games {
			canvas.Unfocus() // or Enter would open a game that is out of sight
		}
	}
	showTab(0)
	h.retry, h.redirect = kit.NewButton(words.Say("window.history.retry"), func() { control.RetryWaiting(h.overview.Games) }), redirectButton(control)
	kit.ShowIf(false, h.retry, h.redirect)

	tabs := kit.NewChoice(0, showTab, words.Say("window.history.games"), words.Say("window.history.progress"), words.Say("window.history.dice"))
	h.Title, h.Closed, h.Focus = words.Say("window.history.title"), control.WatchDeliveries(h.onDelivery), h.games
	h.Keys.Repeating = map[fyne.KeyName]func(){
		fyne.KeyLeft:  func() { tabs.Choose(tabs.Chosen - 1) },
		fyne.KeyRight: func() { tabs.Choose(tabs.Chosen + 1) },
	}
	h.Body = kit.Column(tabs, h.note, h.retry, h.redirect)
	h.Filler = container.New(kit.Arrangement(func(a kit.Area) {
		a.CutBottom(kit.Margin)
		for _, tab := range h.tabs {
			a.Place(tab)
		}
	}), h.tabs...)
	shell.Open(&h.Page)

	control.ReadHistory(func(overview controller.Overview, err error) {
		h.overview = overview
		h.summarise()
		if err != nil {
			h.note.Set(words.Say("window.history.unreadable", words.With{"cause": err.Error()}))
		}
		h.Update()
	})
}

// summarise says whether anything needs the player.
func (h *historyPage) summarise() {
	waiting, misdirected := 0, false
	for _, game := range h.overview.Games {
		if game.Delivery.State == controller.Waiting {
			waiting, misdirected = waiting+1, misdirected || h.control.Misdirected(game.Delivery)
		}
	}
	switch {
	case len(h.overview.Games) == 0:
		h.note.Set(words.Say("window.history.empty"))
	case waiting > 0:
		h.note.Set(words.Say("window.history.waiting", words.With{"count": waiting}))
	default:
		h.note.Set("")
	}
	kit.ShowIf(waiting > 0, h.retry)
	kit.ShowIf(misdirected, h.redirect)
}

func (h *historyPage) onDelivery(delivery controller.Delivery) {
	if i := slices.IndexFunc(h.overview.Games, func(game controller.GameSummary) bool { return game.Key == delivery.Key }); i >= 0 {
		h.overview.Games[i].Delivery = delivery
		h.summarise()
		h.Update()
	}
}

func (h *historyPage) choose(row int) {
	game := h.overview.Games[row]
	if game.Finished {
		h.review(game)
		return
	}
	h.shell.Ask(words.Say("window.history.unfinished_title"), words.Say("window.history.unfinished_text"),
		kit.Reply(words.Say("window.history.continue"), func() { h.resume(game.Key) }),
		kit.Reply(words.Say("window.board.review"), func() { h.review(game) }),
		kit.Reply(words.Say("window.button.cancel"), nil))
}

func (h *historyPage) resume(key controller.GameKey) {
	h.control.Continue(key, func(err error) {
		if err != nil {
			h.shell.Inform(words.Say("window.history.cannot_continue"), explain(err))
			return
		}
		h.shell.LeavePages(0)
	})
}

func (h *historyPage) review(summary controller.GameSummary) {
	h.control.Review(summary.Key, func(game controller.SavedGame, err error) {
		if err != nil {
			h.shell.Inform(words.Say("window.history.cannot_open"), explain(err))
		} else if h.shell.IsFront(&h.Page) {
			openSavedReview(h.shell, h.control, game, summary.Delivery)
		}
	})
}

func (h *historyPage) paintGame(p *kit.Pen, a kit.Area, row int) {
	historyRow(h.overview.Games[row]).Paint(p, a)
}

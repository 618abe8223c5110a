package view

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"pig/controller"
	"pig/internal/history"
	"pig/internal/learn"
	"pig/internal/present"
	"pig/internal/words"
	"pig/model"
	"pig/view/internal/kit"
)

// historyPage lists one person's games or everyone's, with that person's progress and the dice on two more tabs.
type historyPage struct {
	kit.Page
	shell   *kit.Shell
	control *controller.Controller
	player  string
	// summaries are everyone's games, and listed those on show.
	summaries, listed []history.Summary
	own               learn.Progress

	everyone        *kit.Toggle
	note            *kit.Label
	retry, redirect *kit.Button
	games           *kit.List
	progress        *fyne.Container
	// rated are the goals and dice whose levels have their accuracies worked out.
	rated map[model.Rules]bool
}

// History's tabs.
const (
	gamesTab = iota
	progressTab
	diceTab
)

func openHistory(shell *kit.Shell, control *controller.Controller) {
	openHistoryAt(shell, control, control.People.Me(), gamesTab)
}

func openProgress(shell *kit.Shell, control *controller.Controller) {
	openHistoryAt(shell, control, control.People.Me(), progressTab)
}

func openHistoryAt(shell *kit.Shell, control *controller.Controller, player string, first int) {
	h := &historyPage{shell: shell, control: control, player: player, note: kit.NewLabel(words.Say("window.history.reading"), kit.BodyFont), progress: kit.Column()}
	h.everyone = kit.NewToggle(words.Say("window.history.everyone"), false, func(bool) { h.list() })
	h.everyone.Hide()
	aboutGames := kit.Column(h.everyone, h.note)
	h.games = kit.NewList(historyRowHeight, func() int { return len(h.listed) }, h.paintGame)
	h.games.Open = h.choose
	faces := kit.NewSketch(0, func(p *kit.Pen, a kit.Area) { paintFaceCounts(p, a, h.own.Faces) })
	filler := container.New(kit.Arrangement(func(a kit.Area) {
		a.CutBottom(kit.Margin)
		a.Place(h.games)
		a.Place(faces)
	}), h.games, faces)
	showTab := func(chosen int) {
		kit.ShowIf(chosen == gamesTab, h.games, aboutGames)
		kit.ShowIf(chosen == progressTab, h.progress)
		kit.ShowIf(chosen == diceTab, faces)
		kit.ShowIf(chosen != progressTab, filler)
		h.Filler = filler
		if chosen == progressTab { // which scrolls with the page
			h.Filler = nil
		}
		if canvas := shell.Canvas(); chosen != gamesTab && canvas.Focused() == h.games {
			canvas.Unfocus() // or Enter would open a game that is out of sight
		}
		h.Update()
	}
	h.retry, h.redirect = kit.NewButton(words.Say("window.history.retry"), func() { control.History.RetryWaiting(h.summaries) }), redirectButton(control)
	kit.ShowIf(false, h.retry, h.redirect)
	aboutGames.Objects = append(aboutGames.Objects, h.retry, h.redirect)

	tabs := kit.NewChoice(first, showTab, words.Say("window.history.games"), words.Say("window.history.progress"), words.Say("window.history.dice"))
	h.Title, h.Closed, h.Focus = words.Say("window.history.title"), control.History.WatchDeliveries(h.onDelivery), h.games
	h.Keys.Repeating = map[fyne.KeyName]func(){
		fyne.KeyLeft:  func() { tabs.Choose(tabs.Chosen - 1) },
		fyne.KeyRight: func() { tabs.Choose(tabs.Chosen + 1) },
	}
	h.Body, h.Filler = kit.Column(tabs, aboutGames, h.progress), filler
	h.Corner = whoseButton(shell, control, player, func(other string) { openHistoryAt(shell, control, other, tabs.Chosen) })
	shell.Open(&h.Page)
	showTab(first)

	preview := func(latest []history.Summary) {
		h.summaries = latest
		if len(history.GamesOf(player, latest)) > 0 {
			h.list()
		}
	}
	control.History.Read(preview, func(summaries []history.Summary, err error) {
		h.summaries, h.own = summaries, learn.ProgressOf(player, summaries)
		h.list()
		if err != nil {
			h.note.Set(words.Say("window.history.unreadable", words.With{"cause": words.Cause(err)}))
			h.Update()
		}
		h.rate()
	})
}

// list chooses the games to show.
func (h *historyPage) list() {
	h.listed = history.GamesOf(h.player, h.summaries)
	kit.ShowIf(len(h.listed) < len(h.summaries), h.everyone)
	if h.everyone.On {
		h.listed = h.summaries
	}
	h.summarise()
	h.Update()
}

// rate follows the list, as comparing with the levels may take a solve for each goal and kind of dice.
func (h *historyPage) rate() {
	const mostRules = 8
	own, rated := h.own, map[model.Rules]bool{}
	if own.RecentGames > 0 {
		rated[own.Rules] = true
	}
	for i := 0; i < len(h.summaries) && len(rated) < mostRules; i++ {
		if game := &h.summaries[i]; game.Choices != [2]history.Choices{} {
			rated[game.Rules.OfTwo()] = true
		}
	}
	h.shell.Background(func() func() {
		for rules := range rated {
			learn.LevelsUnder(rules)
		}
		return func() {
			h.rated = rated
			h.Update()
			h.control.People.ReadRatings(h.player, func(ratings []learn.Rating) {
				h.progress.Objects = h.progressCards(ratings)
				h.Update()
			})
		}
	})
}

// summarise says whether anything needs the player.
func (h *historyPage) summarise() {
	waiting, misdirected := 0, false
	for _, game := range h.summaries {
		if game.Delivery.State == history.Waiting {
			waiting, misdirected = waiting+1, misdirected || h.control.History.Misdirected(game.Delivery)
		}
	}
	switch {
	case len(h.listed) == 0 && waiting == 0:
		h.note.Set(words.Say("window.history.empty"))
	case waiting > 0:
		h.note.Set(words.Say("window.history.waiting", words.With{"count": waiting}))
	default:
		h.note.Set("")
	}
	kit.ShowIf(waiting > 0, h.retry)
	kit.ShowIf(misdirected, h.redirect)
}

func (h *historyPage) onDelivery(delivery history.Delivery) {
	if i := slices.IndexFunc(h.summaries, func(game history.Summary) bool { return game.Key == delivery.Key }); i >= 0 {
		h.summaries[i].Delivery = delivery
		h.list()
	}
}

func (h *historyPage) choose(row int) {
	game := h.listed[row]
	if game.Over {
		h.review(game)
		return
	}
	text := words.Say("window.history.unfinished_text")
	if h.control.Play.Underway() {
		text = present.Paragraph(text, words.Say("window.history.board_stays"))
	}
	h.shell.Ask(words.Say("window.history.unfinished_title"), text,
		kit.Reply(words.Say("window.history.continue"), func() { h.resume(game.Key) }),
		kit.Reply(words.Say("window.board.review"), func() { h.review(game) }),
		kit.Reply(words.Say("window.button.cancel"), nil))
}

func (h *historyPage) resume(key history.Key) {
	h.control.Play.Continue(key, func(err error) {
		if err != nil {
			h.shell.Inform(words.Say("window.history.cannot_continue"), explain(err))
			return
		}
		h.shell.LeavePages(0)
	})
}

func (h *historyPage) review(summary history.Summary) {
	h.control.History.Review(summary.Key, func(game history.Game, err error) {
		if err != nil {
			h.shell.Inform(words.Say("window.history.cannot_open"), explain(err))
		} else if h.shell.IsFront(&h.Page) {
			openSavedReview(h.shell, h.control, game, summary.Delivery)
		}
	})
}

func (h *historyPage) paintGame(p *kit.Pen, a kit.Area, row int) {
	game := h.listed[row]
	paintHistoryRow(p, a, game, h.player, h.rated[game.Rules.OfTwo()])
}

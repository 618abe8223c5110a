package view

import (
	"fyne.io/fyne/v2"

	"pig/controller"
	"pig/internal/desktop/settings"
	"pig/internal/history"
	"pig/internal/words"
	"pig/view/internal/kit"
)

// openNewGame has a tab for a game against the computer and one for a table, each as it was last played.
func openNewGame(shell *kit.Shell, control *controller.Controller) {
	current, me := control.Preferences.Current(), control.People.Me()
	p := &kit.Page{Title: words.Say("window.new_game.title")}
	problem := kit.NewLabel("", kit.BodyFont.In(kit.InkLoss))
	seated := current.Names
	if seated == (settings.Names{}) && !history.IsUnnamed(me) {
		seated[0] = me
	}
	forms := []*gameForm{
		newGameForm(shell, control, p, problem, current.Solo(), settings.Names{me}),
		newGameForm(shell, control, p, problem, current.Table(), seated),
	}
	showTab := func(tab int) {
		for i, form := range forms {
			kit.ShowIf(i == tab, form.frame)
		}
		forms[tab].changed(0)
	}
	tabs := kit.NewChoice(0, showTab, words.Say("window.new_game.solo"), words.Say("window.new_game.table"))
	p.Focus = kit.FirstControl(forms[0].frame)
	if !current.Setup.IsSolo() {
		tabs.Chosen, p.Focus = 1, fyne.Focusable(tabs)
	}
	p.Body = kit.Column(tabs, forms[0].frame, forms[1].frame)
	p.Footer = kit.Column(problem, mainButton(p, words.Say("window.new_game.start"), func() { forms[tabs.Chosen].start() }))
	shell.Open(p)
	showTab(tabs.Chosen)
}

// leaveGameFor asks before begin breaks off the game on the board.
func leaveGameFor(shell *kit.Shell, control *controller.Controller, begin func()) {
	if !control.Play.Underway() {
		begin()
		return
	}
	shell.Ask(words.Say("window.new_game.leave_title"), words.Say("window.new_game.leave_text"),
		kit.Reply(words.Say("window.new_game.start_anyway"), begin), kit.Reply(words.Say("window.new_game.keep_playing"), func() { shell.LeavePages(0) }))
}

package view

import (
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"pig/controller"
	"pig/internal/words"
	"pig/view/internal/kit"
)

func (w *Window) menu() *fyne.MainMenu {
	quit := w.menuItem(words.Say("window.menu.quit"), fyne.KeyQ, w.quit)
	quit.IsQuit = true
	return fyne.NewMainMenu(
		fyne.NewMenu(words.Say("window.menu.file"),
			w.pageItem(words.Say("window.menu.new_game"), fyne.KeyN, openNewGame),
			w.pageItem(words.Say("window.people.title"), fyne.KeyU, openPeople),
			w.pageItem(words.Say("window.hosting.start_title"), fyne.KeyL, openHosting),
			w.pageItem(words.Say("window.class.title"), "", openClass),
			w.pageItem(words.Say("window.classes.title"), "", openClasses),
			w.pageItem(words.Say("window.browser.title"), fyne.KeyB, playInBrowser),
			fyne.NewMenuItemSeparator(),
			w.pageItem(words.Say("window.history.title"), fyne.KeyG, openHistory),
			w.pageItem(words.Say("window.menu.open_record"), fyne.KeyO, openRecordChooser),
			w.menuItem(words.Say("window.menu.records_folder"), "", w.control.Records.ShowFolder),
			fyne.NewMenuItemSeparator(),
			w.pageItem(words.Say("window.settings.title"), fyne.KeyComma, openSettings),
			w.menuItem(words.Say("window.menu.full_screen"), fyne.KeyF, func() { w.window.SetFullScreen(!w.window.FullScreen()) }),
			fyne.NewMenuItemSeparator(),
			quit,
		),
		fyne.NewMenu(words.Say("window.menu.learn"),
			w.pageItem(words.Say("window.menu.how_to_play"), "", openHowToPlay),
			w.pageItem(words.Say("window.menu.coach", words.With{"key": words.New("keys.coach")}), "", func(*kit.Shell, *controller.Controller) { w.control.Preferences.ToggleCoach() }),
			fyne.NewMenuItemSeparator(),
			w.pageItem(words.Say("practice.title"), fyne.KeyP, openPractice),
			w.pageItem(words.Say("lesson.title"), "", openLessons),
			w.pageItem(words.Say("map.title"), fyne.KeyM, openStrategyMap),
			w.pageItem(words.Say("what_if.title"), "", openWhatIf),
			w.pageItem(words.Say("window.history.progress"), "", openProgress),
			w.pageItem(words.Say("window.shelf.title"), "", openOwnShelf),
			fyne.NewMenuItemSeparator(),
			w.pageItem(words.Say("window.dice.title"), fyne.KeyD, func(shell *kit.Shell, control *controller.Controller) { openFairDice(shell, control.Play.Game()) }),
		),
	)
}

func shortcut(system string, key fyne.KeyName) *desktop.CustomShortcut {
	keys := &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault}
	if system == "darwin" && key == fyne.KeyM { // Cmd+M is Minimize
		keys.Modifier |= fyne.KeyModifierShift
	}
	return keys
}

// menuItem does nothing behind a dialog, where Fyne would still fire its shortcut.
func (w *Window) menuItem(label string, key fyne.KeyName, action func()) *fyne.MenuItem {
	item := fyne.NewMenuItem(label, func() {
		if !w.shell.InDialog() {
			action()
		}
	})
	if key != "" {
		item.Shortcut = shortcut(runtime.GOOS, key)
	}
	return item
}

// pageItem starts from the board, so that pages do not pile up.
func (w *Window) pageItem(label string, key fyne.KeyName, open func(*kit.Shell, *controller.Controller)) *fyne.MenuItem {
	return w.menuItem(label, key, func() {
		if w.shell.LeavePages(0) {
			open(w.shell, w.control)
		}
	})
}

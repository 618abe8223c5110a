package view

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

func (w *Window) menu() *fyne.MainMenu {
	quit := w.menuItem("Quit", fyne.KeyQ, w.quit)
	quit.IsQuit = true
	return fyne.NewMainMenu(
		fyne.NewMenu("File",
			w.pageItem("New game…", fyne.KeyN, w.openNewGame),
			w.pageItem("Host on this network", fyne.KeyL, w.openHosting),
			fyne.NewMenuItemSeparator(),
			w.pageItem("History", fyne.KeyG, w.openHistory),
			w.pageItem("Open record…", fyne.KeyO, w.openRecordChooser),
			w.menuItem("Open records folder", "", w.showRecordsFolder),
			fyne.NewMenuItemSeparator(),
			w.pageItem("Settings", fyne.KeyComma, w.openSettings),
			w.menuItem("Full screen", fyne.KeyF, func() { w.window.SetFullScreen(!w.window.FullScreen()) }),
			fyne.NewMenuItemSeparator(),
			quit,
		),
		fyne.NewMenu("Learn",
			w.pageItem("How to play (F1)", "", w.openHowToPlay),
			w.pageItem("Coach on or off (C)", "", w.toggleCoach),
			w.pageItem("Strategy map", fyne.KeyM, w.openStrategyMap),
			w.pageItem("Fair dice", fyne.KeyD, w.openFairDice),
		),
	)
}

// menuItem does nothing behind a dialog, where Fyne would still fire its shortcut.
func (w *Window) menuItem(label string, key fyne.KeyName, action func()) *fyne.MenuItem {
	item := fyne.NewMenuItem(label, func() {
		if w.question == nil && w.fileDialog == nil {
			action()
		}
	})
	if key != "" {
		item.Shortcut = &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault}
	}
	return item
}

// pageItem starts from the board, so that pages do not pile up.
func (w *Window) pageItem(label string, key fyne.KeyName, action func()) *fyne.MenuItem {
	return w.menuItem(label, key, func() {
		if w.leavePages(0) {
			action()
		}
	})
}

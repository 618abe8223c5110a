package view

import (
	"fyne.io/fyne/v2"

	"pig/internal/words"
	"pig/view/internal/kit"
)

// quit asks first if that would lose games, or cut players off.
func (w *Window) quit() {
	count, records := w.control.Play.Unsaved()
	if count == 0 {
		w.quitUnlessHosting()
		return
	}
	stay, quit := kit.Reply(words.Say("window.browser.stay"), nil), kit.Reply(words.Say("window.menu.quit"), w.quitUnlessHosting)
	save := kit.Reply(words.Say("window.record.save"), func() {
		saveAs(w.shell, w.services.Clock.Now().Format(recordFileLayout), records, func(file fyne.URI) {
			w.shell.Ask(words.Say("window.unsaved.saved"), file.Path(), stay, quit)
		})
	})
	with := words.With{"count": count}
	w.shell.Ask(words.Say("window.unsaved.title", with), words.Say("window.unsaved.text", with), stay, save, quit)
}

func (w *Window) quitUnlessHosting() {
	quit := kit.Reply(words.Say("window.menu.quit"), w.window.Close)
	switch hosting := w.control.Hosting.State(); {
	case hosting.On:
		w.shell.Ask(words.Say("window.hosting.quit_title"), words.Say("window.hosting.quit_text"), kit.Reply(words.Say("window.hosting.keep"), nil), quit)
	case hosting.Private:
		w.shell.Ask(words.Say("window.browser.quit_title"), words.Say("window.browser.quit_text"), kit.Reply(words.Say("window.browser.stay"), nil), quit)
	default:
		w.window.Close()
	}
}

package view

import (
	"cmp"
	"io"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"

	"pig/controller"
	"pig/internal/history"
	"pig/internal/present"
	"pig/internal/words"
	"pig/view/internal/kit"
)

// recordFileLayout is the time layout that names a saved record.
const recordFileLayout = "pig-2006-01-02-150405.txt"

// openRecord is the page that shows a game's record, says what became of it, and hands it out.
func openRecord(shell *kit.Shell, control *controller.Controller, game history.Game, delivery history.Delivery) {
	p, news, redirect := &kit.Page{Title: words.Say("window.record.title")}, kit.NewLabel("", kit.BodyFont), redirectButton(control)
	server := control.Preferences.Current().Destination.Server
	send := kit.NewButton(words.Say("window.record.send", words.With{"server": server}), func() { control.History.Send(game.Key) }).Filled(kit.InkPink)
	retry := kit.NewButton("", nil).Filled(kit.InkPink)
	retry.Action = func() {
		retry.Set(words.Say("window.record.trying"), true)
		control.History.Retry(game.Key)
	}
	show := func(delivery history.Delivery) {
		colour := kit.InkText
		if delivery.Troubled() {
			colour = kit.InkLoss
		}
		news.SetIn(colour, present.DeliveryNews(delivery))
		if delivery.State == history.NotSent && game.IsForServer() {
			news.Set(words.Say("window.delivery.not_yet"))
		}
		retry.Set(words.Say("window.record.retry"), true)
		kit.ShowIf(delivery.CanRetry(), retry)
		kit.ShowIf(control.History.Misdirected(delivery) && server == "", redirect)
		kit.ShowIf(control.History.CanSend(game, delivery), send)
	}
	show(delivery)
	p.Closed = control.History.WatchDeliveries(func(latest history.Delivery) {
		if latest.Key == game.Key {
			show(latest)
			p.Update()
		}
	})

	sent := kit.NewLabel(words.Say("window.record.what_is_sent"), kit.SmallFont)
	kit.ShowIf(server != "" && game.IsForServer(), sent)
	p.Body = kit.Column(news, sent, retry, send, redirect, kit.Row(
		kit.NewButton(words.Say("window.record.change_server"), func() {
			if shell.LeavePages(0) {
				openSettingsAt(shell, control, true)
			}
		}),
		kit.NewButton(words.Say("window.dice.title"), func() { openFairDice(shell, game) }),
	))
	if text, err := game.Export(); err != nil {
		p.Footer = kit.NewLabel(explain(err), kit.BodyFont.In(kit.InkLoss))
	} else {
		p.Filler = recordLines(string(text))
		p.Footer = kit.Row(
			copyButton(words.Say("window.record.copy"), func() string { return string(text) }),
			saveButton(shell, game.Started.Format(recordFileLayout), string(text)),
		)
	}
	shell.Open(p)
}

// recordLines breaks a seed's or a hash's line to fit the narrowest window.
func recordLines(text string) fyne.CanvasObject {
	face := kit.BodyFont.Sized(13)
	lines := face.Wrap(text, leastSize.Width-4*kit.Margin)
	return kit.NewList(18, func() int { return len(lines) }, func(p *kit.Pen, a kit.Area, row int) { p.Text(lines[row], a.Inset(kit.Gap, 0), face) })
}

func redirectButton(control *controller.Controller) *kit.Button {
	label := words.Say("window.record.redirect_here")
	if server := control.Preferences.Current().Destination.Server; server != "" {
		label = words.Say("window.record.redirect", words.With{"server": server})
	}
	return kit.NewButton(label, control.History.RedirectWaiting)
}

func saveButton(shell *kit.Shell, name, text string) *kit.Button {
	button := kit.NewButton(words.Say("window.record.save"), nil)
	button.Action = func() {
		saveAs(shell, name, text, func(file fyne.URI) {
			button.Set(words.Say("window.record.saved", words.With{"file": present.ShortName(file.Name())}), true)
		})
	}
	return button
}

// saveAs asks where text is to go, and calls saved once it is there.
func saveAs(shell *kit.Shell, name, text string, saved func(file fyne.URI)) {
	save := func(file fyne.URIWriteCloser, err error) {
		if err == nil && file != nil {
			_, err = io.WriteString(file, text)
			err = cmp.Or(err, file.Close())
		}
		if err != nil {
			shell.Inform(words.Say("window.record.not_saved"), present.Paragraph(explain(err), words.Say("window.record.save_help")))
		} else if file != nil {
			saved(file.URI())
		}
	}
	shell.ShowFileDialog(words.Say("window.record.save"), func(parent fyne.Window) *dialog.FileDialog {
		saver := dialog.NewFileSave(save, parent)
		saver.SetFileName(name)
		return saver
	})
}

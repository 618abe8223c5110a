package view

import (
	"cmp"
	"fmt"
	"io"
	"net/url"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"

	"pig/controller"
)

// openRecord is the page that says what became of a game's record, and hands it out.
func (w *Window) openRecord(game controller.SavedGame, delivery controller.Delivery) {
	news := newProse("", bodyFont)
	retry := w.newButton("Retry", nil).filled(inkPink)
	redirect := w.redirectButton()
	p := &page{title: "The game's record"}
	show := func() {
		news.font.ink = inkText
		if troubled(delivery) {
			news.font.ink = inkLoss
		}
		news.set(deliveryNews(delivery))
		retry.set("Retry", true)
		showIf(troubled(delivery) || delivery.State == controller.Unconfirmed, retry)
		showIf(w.misdirected(delivery), redirect)
	}
	retry.action = func() {
		retry.set("Trying…", true)
		w.controller.Retry(game.Key)
	}
	p.heard = func(latest controller.Delivery) {
		if latest.Key == game.Key {
			delivery = latest
			show()
			p.update()
		}
	}
	show()

	p.body = column(
		section("Delivery", news), retry, redirect,
		row(w.newButton("Change the server…", func() {
			if w.leavePages(0) {
				w.openSettings()
			}
		}), w.newButton("Open the records folder", w.showRecordsFolder)),
		w.seedAndHash(game),
	)
	if text, err := w.services.Records.Export(game); err != nil {
		p.footer = newProse(sentence(err.Error()), bodyFont.in(inkLoss))
	} else {
		p.footer = row(
			w.copyButton("Copy the record", func() string { return text }),
			w.saveButton(game.Started.Format("pig-2006-01-02-150405.txt"), text),
		)
	}
	w.open(p)
}

// misdirected reports whether a record waits for a server that is no longer the chosen one.
func (w *Window) misdirected(delivery controller.Delivery) bool {
	return delivery.State == controller.Waiting && delivery.To != w.controller.Settings().Destination
}

func (w *Window) redirectButton() *button {
	return w.newButton("Send waiting records to "+serverName(w.controller.Settings().Destination), w.controller.RedirectWaiting)
}

func (w *Window) saveButton(name, text string) *button {
	button := w.newButton("Save as…", nil)
	save := func(file fyne.URIWriteCloser, err error) {
		if err == nil && file != nil {
			_, err = io.WriteString(file, text)
			if err = cmp.Or(err, file.Close()); err == nil {
				button.set("Saved as "+shortName(file.URI().Name()), true)
			}
		}
		if err != nil {
			w.ask("The record was not saved", sentence(err.Error())+" Choose the folder from the list, and type only the file's name.", answer{"OK", nil})
		}
	}
	button.action = func() {
		saver := dialog.NewFileSave(save, w.window)
		saver.SetFileName(name)
		w.showFileDialog(saver)
	}
	return button
}

func (w *Window) showFileDialog(files *dialog.FileDialog) {
	w.fileDialog = files
	files.SetOnClosed(func() { w.fileDialog = nil })
	files.SetView(dialog.ListView)
	files.Show()
	files.Resize(w.window.Canvas().Size())
}

// showRecordsFolder opens it in the system's file manager, and names it in case there is none.
func (w *Window) showRecordsFolder() {
	w.background(func() func() {
		folder, err := w.services.Records.Folder()
		return func() {
			if err != nil {
				w.ShowNotice(fmt.Sprintf("The records folder cannot be opened: %v.", err))
				return
			}
			// A Windows path lacks the slash that a file URL's path starts with.
			path := "/" + strings.TrimPrefix(filepath.ToSlash(folder), "/")
			w.browse(&url.URL{Scheme: "file", Path: path}, "Your records are in "+folder)
		}
	})
}

// browse hands an address to the system. Failing that, it shows the fallback.
func (w *Window) browse(address *url.URL, fallback string) {
	w.background(func() func() {
		err := w.app.OpenURL(address)
		return func() {
			if err != nil {
				w.ShowNotice(fallback)
			}
		}
	})
}

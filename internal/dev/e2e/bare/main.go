//go:build cgo

// Bare is a Fyne window with two buttons: the baseline of the window's benchmarks.
package main

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

func main() {
	app.SetMetadata(fyne.AppMetadata{Migrations: map[string]bool{"fyneDo": true}})
	window := app.NewWithID("").NewWindow("Bare")
	total, presses := widget.NewLabel("0"), 0
	press := func() {
		presses++
		total.SetText(strconv.Itoa(presses))
	}
	window.Canvas().SetOnTypedKey(func(*fyne.KeyEvent) { press() })
	buttons := container.NewGridWithColumns(2, widget.NewButton("Roll", press), widget.NewButton("Hold", press))
	window.SetContent(container.NewBorder(nil, buttons, nil, nil, container.NewCenter(total)))
	window.Resize(fyne.NewSize(820, 640)) // as Pig's
	window.ShowAndRun()
}

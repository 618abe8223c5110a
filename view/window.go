// Package view is Pig's window: the screens, one file each, and the widgets
// they are drawn with. It observes the model and leaves every decision to the
// controller. Tests run it without a display.
package view

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/driver/desktop"

	"pig/ai/coach"
	"pig/controller"
	"pig/model"
)

// Services is what the screens show and call.
type Services struct {
	Controller *controller.Controller
	Clock      controller.Clock
	Coach      *coach.Coach
	History    controller.History
	Records    controller.Records
	Hosting    controller.Hosting
	Speaker    controller.Speaker
	System     SystemLook
}

// SystemLook is what the user has chosen for the whole desktop.
type SystemLook struct{ Dark, ReduceMotion bool }

// Window is the game with the pages in front of it. It implements controller.View.
type Window struct {
	services   Services
	controller *controller.Controller
	app        fyne.App
	window     fyne.Window
	icon       <-chan fyne.Resource

	root       *fyne.Container
	notices    *notices
	board      *board
	pages      []*page
	question   *question
	fileDialog *dialog.FileDialog

	hosting hosting
}

// The window's size at the first launch, and the least that its contents get (the menu adds to it):
// little enough for a screen of 1080 lines at double scale.
var (
	firstSize = fyne.NewSize(820, 640)
	leastSize = fyne.NewSize(420, 440)
)

// New builds the window. It has no game until the controller starts.
func New(app fyne.App, services Services) *Window {
	w := &Window{services: services, controller: services.Controller, app: app, icon: drawWindowIcon()}
	w.applyTheme()
	w.window = app.NewWindow("Pig")
	w.window.SetPadded(false)
	w.window.SetMaster()
	w.window.SetMainMenu(w.menu())
	w.window.SetCloseIntercept(w.quit)
	w.window.SetOnDropped(w.dropped)

	canvas := w.window.Canvas()
	canvas.SetOnTypedKey(w.keyTyped)
	if keyboard, ok := canvas.(desktop.Canvas); ok {
		keyboard.SetOnKeyDown(w.keyDown)
	}

	w.notices, w.board = newNotices(w), newBoard(w)
	w.root = container.New(rootLayout{}, w.notices.frame, w.board.frame)
	return w
}

// Show puts the window on the screen, once the controller has started.
// room is how many pixels the screen has for it.
func (w *Window) Show(room fyne.Size) {
	size := firstSize
	if settings := w.controller.Settings(); settings.Width > 0 && settings.Height > 0 {
		size = fyne.NewSize(float32(settings.Width), float32(settings.Height))
	}
	w.window.SetContent(w.root)
	w.window.Resize(size.Min(room))
	w.window.SetIcon(<-w.icon)
	w.window.Show()
	// The scale is known only now.
	if scale := w.window.Canvas().Scale(); scale != 1 {
		w.window.Resize(size.Min(fyne.NewSize(room.Width/scale, room.Height/scale)))
		w.root.Refresh()
	}
}

// Size is the window's size, to open at next time.
func (w *Window) Size() (width, height int) {
	if w.window.FullScreen() {
		settings := w.controller.Settings()
		return settings.Width, settings.Height
	}
	size := w.window.Canvas().Size()
	return int(size.Width), int(size.Height)
}

// ShowGame starts to observe a game, and brings the board to the front.
func (w *Window) ShowGame(game *model.Game) {
	w.closeQuestion()
	w.board.watch(game)
	w.leavePages(0)
}

// ShowStatus redraws what depends on the status or the settings.
func (w *Window) ShowStatus() {
	w.applyTheme()
	w.board.update()
}

// ShowDelivery passes news of a record to whatever shows it.
func (w *Window) ShowDelivery(delivery controller.Delivery) {
	w.board.update()
	for _, page := range w.pages {
		if page.heard != nil {
			page.heard(delivery)
		}
	}
}

// ShowNotice adds a message to the strip at the top, where it does not stop play.
func (w *Window) ShowNotice(message string) { w.notices.add(message) }

func (w *Window) applyTheme() {
	choice := w.controller.Settings().Theme
	dark := choice == controller.DarkTheme || (choice != controller.LightTheme && w.services.System.Dark)
	if wanted := newTheme(dark); wanted != w.app.Settings().Theme() {
		w.app.Settings().SetTheme(wanted)
	}
}

func (w *Window) setScreen(screen fyne.CanvasObject) {
	w.root.Objects[1] = screen
	w.root.Refresh()
}

// background runs work away from the window's thread, and then what it returns on that thread.
func (w *Window) background(work func() (then func())) {
	clock := w.services.Clock
	clock.After(0, func() { clock.Post(work()) })
}

func (w *Window) quit() {
	if !w.hosting.on {
		w.window.Close()
		return
	}
	w.ask("Quit while hosting?", "Everyone who is playing through this computer will be cut off. Their games go on when you host again.",
		answer{"Keep hosting", nil}, answer{"Quit", w.window.Close})
}

// rootLayout puts the notices above the screen.
type rootLayout struct{}

func (rootLayout) MinSize([]fyne.CanvasObject) fyne.Size { return leastSize }

func (rootLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	a := areaOf(size)
	a.cutTop(heightAt(objects[0], a.w)).place(objects[0])
	a.place(objects[1])
}

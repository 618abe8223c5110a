// Package view is Pig's window, and its screens: one file each, opened by a function that is
// given only what it uses. It observes the model and leaves every decision to the controller.
// Tests run it without a display.
package view

import (
	"fyne.io/fyne/v2"

	"pig/controller"
	"pig/internal/desktop/settings"
	"pig/internal/learn"
	"pig/internal/present"
	"pig/internal/words"
	"pig/model"
	"pig/view/internal/board"
	"pig/view/internal/kit"
)

// Services is what the screens show and call.
type Services struct {
	Controller *controller.Controller
	Clock      controller.Clock
	System     SystemLook
}

// SystemLook is what the user has chosen for the whole desktop.
type SystemLook struct {
	Dark bool
	// Language is a tag such as "de"; empty for English.
	Language string
}

// Window is the game with the pages in front of it. It implements controller.View.
type Window struct {
	services Services
	control  *controller.Controller
	app      fyne.App
	window   fyne.Window
	icon     <-chan fyne.Resource
	shell    *kit.Shell
	board    *board.Board
	zoom     float32
}

// The window's size at the first launch, and the least that its contents get if the screen has room.
var (
	firstSize = fyne.NewSize(820, 640)
	leastSize = fyne.NewSize(420, 440)
)

// LoadFonts does ahead of time what the first text would.
func LoadFonts() {
	kit.BodyFont.Width("P")
	kit.StrongFont.Width("P")
}

// New builds the window. It has no game until the controller starts.
func New(app fyne.App, services Services) *Window {
	w := &Window{services: services, control: services.Controller, app: app, icon: drawWindowIcon(), zoom: 1}
	w.applyTheme()
	words.Use(w.language())
	w.window = app.NewWindow("Pig")
	w.window.SetPadded(false)
	w.window.SetMaster()
	w.window.SetCloseIntercept(w.quit)
	w.window.SetOnDropped(w.dropped)
	w.shell = kit.NewShell(w.window, services.Clock)
	w.shell.Resized = w.resized
	w.build()
	return w
}

// build makes all that holds words for longer than a page is open.
func (w *Window) build() {
	shell, control, old := w.shell, w.control, w.board
	teachFyne()
	w.window.SetMainMenu(w.menu())
	w.board = board.New(shell, control, board.Links{
		NewGame:         func() { openNewGame(shell, control) },
		Hosting:         func() { openHosting(shell, control) },
		Turns:           func() { openTurns(shell, control, w.board.Game) },
		Shelf:           func() { openOwnShelf(shell, control) },
		Player:          func(seat model.Seat) { openSeat(shell, control, seat) },
		LeaveFullScreen: w.leaveFullScreen,
		History:         func() { openHistory(shell, control) },
		Settings:        func() { openSettings(shell, control) },
		Practice:        func() { openPractice(shell, control) },
		Lesson:          func(id learn.LessonID) { openLesson(shell, control, control.People.Me(), id) },
		HowToPlay:       func() { openHowToPlay(shell, control) },
		Review:          func() { openSavedReview(shell, control, control.Play.Game(), control.Play.Status().Delivery) },
		Record:          func() { openRecord(shell, control, control.Play.Game(), control.Play.Status().Delivery) },
	})
	if old != nil && old.Game != nil {
		w.board.TakeOver(old)
	}
	shell.SetHome(w.board.Frame, w.board.Keys, kit.Labels{
		Back: words.Say("window.button.back"), OK: words.Say("window.button.ok"), Less: words.Say("window.button.less"), More: words.Say("window.button.more"),
	})
}

// Show puts the window on the screen, once the controller has started.
// room is how many pixels the screen has for it.
func (w *Window) Show(room fyne.Size) {
	size := firstSize
	if stored := w.control.Preferences.Current(); stored.Width > 0 && stored.Height > 0 {
		size = fyne.NewSize(float32(stored.Width), float32(stored.Height))
	}
	w.window.SetIcon(<-w.icon)
	w.shell.Fill(size, leastSize, room)
}

// Size is the window's size, to open at next time.
func (w *Window) Size() (width, height int) {
	if w.window.FullScreen() {
		stored := w.control.Preferences.Current()
		return stored.Width, stored.Height
	}
	size := w.window.Canvas().Size()
	return int(size.Width), int(size.Height)
}

// ShowGame starts to observe a game, and brings the board to the front.
func (w *Window) ShowGame(game *model.Game) {
	w.shell.CloseQuestion()
	w.board.Watch(game)
	w.shell.LeavePages(0)
}

// ShowStatus redraws what depends on the status or the settings.
func (w *Window) ShowStatus() {
	w.applyTheme()
	w.applyLanguage()
	w.board.Update()
}

// ShowWarning asks before a mistake or a blunder is made.
func (w *Window) ShowWarning(playAnyway func()) {
	askBeforeMistake(w.shell, w.control.Play.Coach(), w.board.Game.Position().Situation(), playAnyway)
}

// ShowNotice adds a message to the strip at the top, where it does not stop play.
func (w *Window) ShowNotice(message string) { w.shell.Notify(present.Shortened(message, 300)) }

func (w *Window) applyTheme() {
	choice := w.control.Preferences.Current().Theme
	dark := choice == settings.DarkTheme || (choice != settings.LightTheme && w.services.System.Dark)
	if wanted := kit.NewTheme(dark, w.zoom, board.Palette); wanted != w.app.Settings().Theme() {
		w.app.Settings().SetTheme(wanted)
	}
}

// resized has pages grow with the window, in steps of a quarter. A theme cannot change during a layout.
func (w *Window) resized() {
	size := w.window.Canvas().Size()
	zoom := max(1, float32(int(4*min(size.Width/firstSize.Width, size.Height/firstSize.Height)))/4)
	if zoom != w.zoom {
		w.zoom = zoom
		w.shell.Background(func() func() { return w.applyTheme })
	}
}

func (w *Window) leaveFullScreen() {
	if w.window.FullScreen() {
		w.window.SetFullScreen(false)
	}
}

func (w *Window) dropped(_ fyne.Position, files []fyne.URI) {
	paths := make([]string, len(files))
	for i, file := range files {
		paths[i] = file.Path()
	}
	if len(paths) > 0 && !w.shell.InDialog() && w.shell.LeavePages(0) {
		openPaths(w.shell, w.control, paths...)
	}
}

package kit

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// Shell is a window's content: a home screen, the pages and the dialog in front
// of it, and notices above. It sends keys to whichever is in front.
type Shell struct {
	widget.BaseWidget
	Clock Clock
	// Resized, if set, is called during each layout.
	Resized func()
	window  fyne.Window
	labels  Labels

	root       *fyne.Container
	least      fyne.Size
	notices    *notices
	tip        *tip
	home       Page
	pages      []*Page
	question   *question
	fileDialog *dialog.FileDialog
	lastClick  click
}

// Clock is time and threads.
type Clock interface {
	Now() time.Time
	// After runs work once delay has passed, away from the window's thread.
	After(delay time.Duration, work func()) (stop func())
	// Post runs work on the window's thread.
	Post(work func())
}

// Labels are the only words that the kit shows of itself.
type Labels struct{ Back, OK, Less, More string }

// NewShell takes over a window's keys. It needs SetHome, and then Fill.
func NewShell(window fyne.Window, clock Clock) *Shell {
	s := &Shell{Clock: clock, window: window, tip: newTip()}
	s.ExtendBaseWidget(s)
	s.notices = newNotices(s)
	s.root = container.New(Arrangement(func(a Area) {
		if s.Resized != nil {
			s.Resized()
		}
		// When a theme changes the menu's height, Fyne moves what is below it but does not resize that.
		a.H = s.Canvas().Size().Height - s.Position().Y
		a.Place(s.tip)
		a.CutTop(HeightAt(s.notices.frame, a.W)).Place(s.notices.frame)
		a.Place(s.root.Objects[1])
	}), s.notices.frame, Column(), s.tip)

	s.Canvas().SetOnTypedKey(s.RepeatKey)
	if keyboard, ok := s.Canvas().(desktop.Canvas); ok {
		keyboard.SetOnKeyDown(s.PressKey)
	}
	// At Alt+Tab the toolkit under Fyne makes up a release of Alt, just after the focus has gone, and that opens the menu.
	if menu, ok := s.Canvas().(interface{ DismissMenu() bool }); ok {
		dismiss := func() { menu.DismissMenu() }
		fyne.CurrentApp().Lifecycle().SetOnExitedForeground(func() { s.Background(func() func() { return dismiss }) })
		fyne.CurrentApp().Lifecycle().SetOnEnteredForeground(dismiss)
	}
	return s
}

// currentShell is how a control finds where to pass its keys. A program has one.
func currentShell() *Shell {
	for _, window := range fyne.CurrentApp().Driver().AllWindows() {
		if shell, ok := window.Content().(*Shell); ok {
			return shell
		}
	}
	panic("a control is in use outside a shell")
}

// SetHome sets the screen behind all pages, with its keys and the kit's words. Calling it again changes language.
func (s *Shell) SetHome(screen *fyne.Container, keys HotKeys, labels Labels) {
	s.home, s.labels = Page{frame: screen, Keys: keys}, labels
	s.notices.dismiss.Set(labels.OK, true)
	s.showFront()
}

// Fill shows the window at size and lets it shrink to least, but never takes more than room, which is in pixels.
func (s *Shell) Fill(size, least, room fyne.Size) {
	s.window.SetContent(s)
	s.window.Resize(size.Max(least).Min(room))
	s.window.Show()
	// The scale is known only now, and so is the height of the menu.
	scale, menu := s.Canvas().Scale(), s.Canvas().Size().Subtract(s.Size())
	room = fyne.NewSize(room.Width/scale, room.Height/scale)
	s.least = least.Min(room.Subtract(menu))
	if scale != 1 {
		s.window.Resize(size.Min(room))
	}
	s.Refresh()
}

// Canvas is the window's.
func (s *Shell) Canvas() fyne.Canvas { return s.window.Canvas() }

// MinSize is the least that Fill was given.
func (s *Shell) MinSize() fyne.Size { return s.least }

// CreateRenderer is for Fyne.
func (s *Shell) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(s.root) }

// Notify adds a message to the strip at the top.
func (s *Shell) Notify(message string) { s.notices.add(message) }

// UnfocusHome takes the focus off the home screen's controls, so that Enter is the screen's own again.
func (s *Shell) UnfocusHome() {
	if len(s.pages) == 0 && !s.InDialog() {
		s.Canvas().Unfocus()
	}
}

// Background runs work away from the window's thread, and then what it returns on that thread.
func (s *Shell) Background(work func() (then func())) {
	s.Clock.After(0, func() { s.Clock.Post(work()) })
}

func (s *Shell) setScreen(screen fyne.CanvasObject) {
	s.root.Objects[1], s.tip.owner = screen, nil
	s.root.Refresh()
}

//go:build cgo

package desktop

import (
	"errors"
	"fmt"
	"log/slog"
	"os"
	"runtime/debug"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"
	"golang.org/x/term"

	"pig/ai"
	"pig/internal/desktop/settings"
	"pig/internal/desktop/system"
	"pig/internal/host"
	"pig/internal/words"
)

var (
	errNoOpenGL  = errors.New("the window needs OpenGL 2.1, which this computer did not offer; a newer graphics driver usually mends that, and 'pig --browser' plays without it")
	errNoDisplay = errors.New("the display cannot be opened")
)

// reportedMark in the log says that the player has been told.
const reportedMark = "Pig failed:"

// guard turns a panic on the window's thread into an error, and makes sure that any error is seen.
// Without OpenGL or a terminal, withoutOpenGL takes over the telling.
func guard(logFile *logFile, run func() error, withoutOpenGL func(cause error) error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			slog.Error(fmt.Sprintf("%v\n%s", cause, debug.Stack()))
			err = fmt.Errorf("something went wrong inside Pig (%v)", cause)
			// Fyne goes on after it fails to reach the display, and panics at its next step.
			if strings.Contains(fmt.Sprint(cause), "NotInitialized") {
				err = errNoDisplay
			}
		}
		if err == nil {
			return
		}
		slog.Error(reportedMark, "cause", err)
		cause := err
		err = logFile.withDetails(err)
		switch {
		case errors.Is(err, errNoDisplay) || term.IsTerminal(int(os.Stderr.Fd())):
		case errors.Is(err, errNoOpenGL):
			err = withoutOpenGL(err)
		default:
			alert(cause, logFile)
		}
	}()
	return run()
}

// alert uses the system's own dialog, since Fyne's may be what failed.
func alert(cause error, logFile *logFile) {
	text := words.Say("window.failure.text", words.With{"cause": words.Cause(cause)})
	if logFile.path != "" {
		text += "\n\n" + words.Say("window.failure.details", words.With{"file": logFile.path})
	}
	if fault := system.Alert(words.Say("window.failure.title"), text); fault != nil {
		slog.Warn("no dialog", "cause", fault)
	}
}

// offerBrowser returns cause unless the player takes the offer. With no window to close, a dialog ends the serving.
func offerBrowser(launch settings.Launch, logFile *logFile, cause error) error {
	if !system.Confirm("Pig", words.Say("window.failure.offer_browser"), words.Say("window.button.yes"), words.Say("window.button.no")) {
		return cause
	}
	pace := ai.DefaultPace
	if launch.Pace != nil {
		pace = *launch.Pace
	}
	err := host.ServePrivately(launch.DataDir, pace, logFile, func(page string) {
		go func() { _ = system.Open(page) }() // the dialog gives the address too
		if fault := system.Inform("Pig", words.Say("window.failure.in_browser", words.With{"address": page})); fault != nil {
			slog.Warn("no dialog", "cause", fault)
		}
	})
	if err != nil {
		alert(err, logFile)
	}
	return err
}

// hasSurface reports whether the system made the window. Fyne only logs it if not.
func hasSurface(window fyne.Window) (made bool) {
	native, ok := window.(driver.NativeWindow)
	if !ok {
		return true
	}
	native.RunNative(func(context any) {
		switch context {
		case driver.X11WindowContext{}, driver.WindowsWindowContext{}, driver.MacWindowContext{}:
		default:
			made = true
		}
	})
	return made
}

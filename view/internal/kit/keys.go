package kit

import (
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// HotKeys are a screen's keys.
type HotKeys struct {
	// Once fire when the key goes down, and never again while it is held.
	Once map[fyne.KeyName]func()
	// Repeating fire for as long as the key is held.
	Repeating map[fyne.KeyName]func()
}

// activeKeys are those of what is in front. Fyne would let keys through to what is behind a dialog.
func (s *Shell) activeKeys() HotKeys {
	switch {
	case s.question != nil:
		return s.question.keys
	case s.window.Canvas().Overlays().Top() != nil: // one of Fyne's own
		return HotKeys{}
	case len(s.pages) > 0:
		return s.front().Keys
	default:
		return s.home.Keys
	}
}

// PressKey runs the hot key of whatever is in front, as the key goes down.
func (s *Shell) PressKey(event *fyne.KeyEvent) {
	if driver, ok := fyne.CurrentApp().Driver().(desktop.Driver); ok && driver.CurrentKeyModifiers()&^fyne.KeyModifierShift != 0 {
		return // Ctrl+H is not Hold
	}
	if event.Name == fyne.KeyEscape && s.fileDialog != nil {
		s.fileDialog.Hide()
	} else if action := s.activeKeys().Once[plainKey(event)]; action != nil {
		action()
	}
}

// RepeatKey runs a repeating hot key, for as long as the key is held.
func (s *Shell) RepeatKey(event *fyne.KeyEvent) {
	if action := s.activeKeys().Repeating[event.Name]; action != nil {
		action()
	}
}

// plainKey treats the keypad's Enter as the main one. A key that gives no Latin letter, as on
// a Russian layout, has no name in Fyne, and stands for the letter in its place on an English one.
func plainKey(event *fyne.KeyEvent) fyne.KeyName {
	switch event.Name {
	case fyne.KeyEnter:
		return fyne.KeyReturn
	case fyne.KeyUnknown:
		return letterAt(runtime.GOOS, event.Physical.ScanCode)
	default:
		return event.Name
	}
}

func letterAt(system string, scanCode int) fyne.KeyName {
	// The letters in order of scan code, from that of the first; a dot is some other key.
	letters, first := "QWERTYUIOP....ASDFGHJKL.....ZXCVBNM", 24
	switch system {
	case "windows":
		first = 16
	case "darwin":
		letters, first = "ASDFHGZXCV.BQWERYT.............OU.IP.LJ.K....NM", 0
	}
	if i := scanCode - first; i >= 0 && i < len(letters) && letters[i] != '.' {
		return fyne.KeyName(letters[i : i+1])
	}
	return fyne.KeyUnknown
}

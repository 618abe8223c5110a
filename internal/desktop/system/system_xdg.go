//go:build !windows && !darwin

package system

import (
	"errors"
	"os"
	"os/exec"
	"time"

	"github.com/rymdport/portal/settings"
)

// ReadPreferences asks the desktop portal, but gives up before a launch would feel slow.
func ReadPreferences() Preferences {
	if os.Getenv("DBUS_SESSION_BUS_ADDRESS") == "" { // asking would start a bus
		return Preferences{}
	}
	answer := make(chan Preferences, 1)
	go func() {
		const appearance, gnome = "org.freedesktop.appearance", "org.gnome.desktop.interface"
		all, _ := settings.ReadAll([]string{appearance, gnome}) // without a portal there are no preferences
		answer <- Preferences{
			Dark:         all[appearance]["color-scheme"].Value() == uint32(1),
			ReduceMotion: all[appearance]["reduced-motion"].Value() == uint32(1) || all[gnome]["enable-animations"].Value() == false,
		}
	}()
	select {
	case preferences := <-answer:
		return preferences
	case <-time.After(100 * time.Millisecond):
		return Preferences{}
	}
}

// HasDisplay reports whether there can be a window. On Wayland it comes through XWayland.
func HasDisplay() bool { return os.Getenv("DISPLAY") != "" }

// Alert shows an error in a message box, and waits until it is closed.
func Alert(title, message string) error { return showBox(title, message, "--error", "--error", "OK:0") }

// Inform is Alert for what is no error.
func Inform(title, message string) error {
	return showBox(title, message, "--info", "--msgbox", "OK:0")
}

// Confirm asks a question in a message box. If there can be none, the answer is no.
func Confirm(title, question, yes, no string) bool {
	return showBox(title, question, "--question", "--yesno", yes+":0,"+no+":1") == nil
}

// showBox uses the first program for that which is installed. Each has its own word for the kind of box.
func showBox(title, message, zenity, kdialog, buttons string) error {
	for _, command := range [][]string{
		{"zenity", zenity, "--no-markup", "--title", title, "--text", message},
		{"kdialog", "--title", title, kdialog, message},
		{"xmessage", "-center", "-title", title, "-buttons", buttons, message},
	} {
		if path, err := exec.LookPath(command[0]); err == nil {
			box := exec.Command(path, command[1:]...)
			box.Env = append(os.Environ(), "GSK_RENDERER=cairo") // OpenGL may be what failed
			return box.Run()
		}
	}
	return errors.New("none of zenity, kdialog and xmessage is installed")
}

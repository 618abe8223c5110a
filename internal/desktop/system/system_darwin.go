package system

import (
	"os/exec"
	"strings"
)

// ReadPreferences reads Accessibility's "Reduce motion".
func ReadPreferences() Preferences {
	value, _ := exec.Command("defaults", "read", "com.apple.universalaccess", "reduceMotion").Output() // fails if never set
	return Preferences{ReduceMotion: strings.TrimSpace(string(value)) == "1"}
}

// HasDisplay reports whether there can be a window.
func HasDisplay() bool { return true }

// Alert shows an error in a message box, and waits until it is closed.
func Alert(title, message string) error { return showBox(title, message, "as critical") }

// Inform is Alert for what is no error.
func Inform(title, message string) error { return showBox(title, message, "as informational") }

// Confirm asks a question in a message box. If there can be none, the answer is no.
func Confirm(title, question, yes, no string) bool {
	return showBox(title, question, `buttons {item 3 of words_, item 4 of words_} default button 2 cancel button 1`, no, yes) == nil
}

func showBox(title, message, kind string, buttons ...string) error {
	// The words go in as arguments, so that they cannot become AppleScript.
	script := []string{"-e", "on run words_", "-e", "display alert (item 1 of words_) message (item 2 of words_) " + kind, "-e", "end run"}
	return exec.Command("osascript", append(append(script, title, message), buttons...)...).Run()
}

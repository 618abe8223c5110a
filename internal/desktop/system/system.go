// Package system does what Fyne cannot: it reads the desktop's preferences, shows a
// message without OpenGL, and notices when a folder or a link fails to open.
package system

// Preferences are the user's choices for the whole desktop.
type Preferences struct {
	// Dark is reported only on Linux and the BSDs, where Fyne does not ask on behalf of a custom theme.
	Dark         bool
	ReduceMotion bool
}

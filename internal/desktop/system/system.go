// Package system asks the operating system what Fyne cannot, and shows a
// message where Fyne cannot.
package system

// Preferences are the user's choices for the whole desktop.
type Preferences struct {
	// Dark is reported only on Linux and the BSDs, where Fyne does not ask on behalf of a custom theme.
	Dark         bool
	ReduceMotion bool
}

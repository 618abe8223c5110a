//go:build !cgo

package desktop

import (
	"errors"

	"pig/internal/desktop/settings"
)

// Open explains why it cannot.
func Open(settings.Launch) error {
	return errors.New("this build is for servers and has no window; 'pig --browser' plays in a browser, 'pig serve' hosts games for others, and 'pig --help' lists the other commands")
}

// Package controller turns a person's intent into moves, and starts, resumes
// and finishes games. What it needs from outside, it declares as interfaces.
package controller

import (
	"time"

	"pig/model"
)

// Launch is what the command line asks of one run of the window.
// A nil field leaves the choice to the settings.
type Launch struct {
	DataDir  string
	Server   *string
	DoneLine *bool
	Pace     *time.Duration

	Opponent *string
	Goal     *int
	First    *model.Seat
	Seed     *model.Seed
}

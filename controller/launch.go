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

// namesAGame reports whether the launch asks for a fresh game, not the interrupted one.
func (l Launch) namesAGame() bool {
	return l.Opponent != nil || l.Goal != nil || l.First != nil || l.Seed != nil
}

func (l Launch) overlay(settings Settings) Settings {
	if l.Server != nil {
		// A stored DONE line was chosen for the stored server.
		settings.Destination = Destination{Server: *l.Server}
	}
	override(&settings.Destination.DoneLine, l.DoneLine)
	override(&settings.Pace, l.Pace)
	override(&settings.Setup.Opponent, l.Opponent)
	override(&settings.Setup.Goal, l.Goal)
	override(&settings.Setup.First, l.First)
	return settings
}

func override[T any](setting, flag *T) {
	if flag != nil {
		*setting = *flag
	}
}

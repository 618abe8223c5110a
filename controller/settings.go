package controller

import (
	"fmt"
	"time"

	"pig/model"
)

// Settings are the choices that Pig remembers.
type Settings struct {
	// Names are the player's and the friend's; empty for the default.
	Names [2]string
	// MoreNames are for the seats after those.
	MoreNames [model.MaxSeats - model.MinSeats]string
	Setup     Setup
	// Pace is the time between the computer's moves; 0 removes every delay and animation.
	Pace  time.Duration
	Theme Theme
	// Language is a tag such as "de"; empty, or one that Pig lacks, for the system's.
	Language    string
	Destination Destination
	// SendName adds the player's name to the records for a server of their own choice.
	SendName bool
	// Coach shows the win chance and offers hints; Warn has it also speak up before a mistake.
	Coach, Warn  bool
	Mute         bool
	ReduceMotion bool
	// Width and Height are the window's last size; 0 for the default.
	Width, Height int
}

// Theme is the window's colours.
type Theme string

// The themes.
const (
	SystemTheme Theme = "system"
	LightTheme  Theme = "light"
	DarkTheme   Theme = "dark"
)

// Limits and defaults of the settings.
const (
	DefaultPace = 700 * time.Millisecond
	maxPace     = time.Minute
)

// DefaultSettings are those of a first launch.
func DefaultSettings() Settings {
	return Settings{
		Setup: Setup{Opponent: mediumStrategy, Goal: model.DefaultGoal, First: Human},
		Pace:  DefaultPace,
		Theme: SystemTheme,
	}
}

// CheckPace reports why the computer cannot play at pace, if there is a reason.
func CheckPace(pace time.Duration) error {
	if pace < 0 || pace > maxPace {
		return fmt.Errorf("the pace must be from 0 to %gs, not %v", maxPace.Seconds(), pace)
	}
	return nil
}

// Preferences keeps the settings between runs.
type Preferences interface {
	Load() Settings
	// Update applies change to the stored settings, later and on any goroutine.
	Update(change func(*Settings))
}

// Settings are the stored ones, with this run's flags laid over them.
func (c *Controller) Settings() Settings { return c.settings }

// ChangeSettings applies change now and remembers it. Only what change touches
// is stored, so a flag's value stays with its run.
func (c *Controller) ChangeSettings(change func(*Settings)) {
	before := c.settings
	change(&c.settings)
	if c.settings == before {
		return
	}
	c.services.Preferences.Update(change)
	c.renameInPlay(before.SeatNames())
	if c.settings.SentName() != before.SentName() {
		c.tellOutboxTheName()
	}
	c.view.ShowStatus()
	if c.settings.Language != before.Language && c.laurels.Remark != "" {
		c.findRemark(c.ending())
	}
}

// Package settings is the player's choices: as they are kept in settings.json, and as one run's flags change them.
package settings

import (
	"errors"
	"fmt"
	"time"

	"pig/ai"
	"pig/internal/history"
	"pig/internal/words"
	"pig/model"
)

// Settings are the choices that Pig remembers.
type Settings struct {
	// Names are the people's, by seat; empty for the default.
	Names Names
	Setup Setup
	// Pace is the time between the computer's moves; 0 removes every delay and animation.
	Pace  time.Duration
	Theme Theme
	// Language is a tag such as "de"; empty, or one that Pig lacks, for the system's.
	Language    string
	Destination history.Destination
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

const maxPace = time.Minute

// CheckPace reports why the computer cannot play at pace, if there is a reason.
func CheckPace(pace time.Duration) error {
	if pace < 0 || pace > maxPace {
		return fmt.Errorf("the pace must be from 0 to %gs, not %v", maxPace.Seconds(), pace)
	}
	return nil
}

// Default is the settings of a first launch.
func Default() Settings {
	setup := Setup{Rules: model.Rules{Goal: model.DefaultGoal}}.WithStrategies("", ai.Medium.Strategy())
	return Settings{Setup: setup, Pace: ai.DefaultPace, Theme: SystemTheme}
}

// SentName is the name that goes with a record, and empty for none.
func (s Settings) SentName() string {
	if !s.SendName {
		return ""
	}
	return cleanName(s.Names[0])
}

// Names are typed names, by seat. A blank one stands for the default.
type Names [model.MaxSeats]string

// Clean gives the names as they are kept, or the seat of one that cannot be used.
func (n Names) Clean() (cleaned Names, bad model.Seat, err error) {
	for seat, name := range n {
		if err := CheckName(name); err != nil {
			return n, model.Seat(seat), err
		}
		cleaned[seat] = cleanName(name)
	}
	return cleaned, 0, nil
}

// TakeChanges takes only the names that differ between before and after. The others may have come from a flag.
func (n *Names) TakeChanges(before, after Names) {
	for seat := range n {
		takeChange(&n[seat], before[seat], after[seat])
	}
}

// CheckName reports why a player cannot be called name, if there is a reason. A blank one stands for the default.
func CheckName(name string) error {
	_, err := model.CleanName(name)
	if err != nil && errors.Is(words.Of(err), words.New("name.needed")) {
		return nil
	}
	return err
}

// cleanName is empty for a blank name.
func cleanName(name string) string {
	name, _ = model.CleanName(name)
	return name
}

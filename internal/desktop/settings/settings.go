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
	// Me is the name of whoever plays the computer, and empty until one is typed.
	Me string
	// Setup is that of the latest new game. Other is the latest of the other kind: a table's
	// if Setup is solo, and the other way round. It is zero if there has been none.
	Setup, Other Setup
	// Names are the people's at the table, by seat; empty for the default.
	Names Names
	// Pace is the time between the computer's moves; 0 removes every delay and animation.
	Pace  time.Duration
	Theme Theme
	// Language is a tag such as "de"; empty, or one that Pig lacks, for the system's.
	Language    string
	Destination history.Destination
	// SendName adds its player's name to each record for a server of their own choice.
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

// Solo is the remembered game of one person against one computer.
func (s Settings) Solo() Setup { return s.remembered(true, Default().Setup) }

// Table is the remembered game of any other kind.
func (s Settings) Table() Setup { return s.remembered(false, Default().Setup.WithStrategies("", "")) }

func (s Settings) remembered(solo bool, otherwise Setup) Setup {
	for _, setup := range []Setup{s.Setup, s.Other} {
		if setup != (Setup{}) && setup.IsSolo() == solo {
			return setup
		}
	}
	return otherwise
}

// Offered is the remembered setup of the same kind as this one.
func (s Settings) Offered(like Setup) Setup {
	if like.IsSolo() {
		return s.Solo()
	}
	return s.Table()
}

// Remember makes a setup the latest, and keeps the latest of the other kind.
func (s *Settings) Remember(setup Setup) {
	if setup.IsSolo() != s.Setup.IsSolo() {
		s.Other = s.Setup
	}
	s.Setup = setup
}

// NamesFor are the remembered names for a setup's seats.
func (s Settings) NamesFor(setup Setup) Names {
	if setup.IsSolo() {
		return Names{s.Me}
	}
	return s.Names
}

// Rename gives a person another name, wherever they are remembered.
func (s *Settings) Rename(from, to string) {
	if history.SamePerson(s.Me, from) {
		s.Me = to
	}
	for seat, name := range s.Names {
		if (name != "" || seat == 0) && history.SamePerson(name, from) {
			s.Names[seat] = to
		}
	}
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

package controller

import (
	"slices"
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
	Dice     *model.Dice
	// Seats are filled from the first. They take the place of Opponent and First, and a computer's name is left empty.
	Seats *Seating
}

// namesAGame reports whether the launch asks for a fresh game, not the interrupted one.
func (l Launch) namesAGame() bool {
	return l.Opponent != nil || l.Goal != nil || l.First != nil || l.Seed != nil || l.Dice != nil || l.Seats != nil
}

func (l Launch) overlay(settings Settings) Settings {
	if l.Server != nil {
		// A stored DONE line was chosen for the stored server.
		settings.Destination = Destination{Server: *l.Server}
	}
	override(&settings.Destination.DoneLine, l.DoneLine)
	override(&settings.Pace, l.Pace)
	if l.Seats != nil {
		var names [model.MaxSeats]string
		for seat, player := range l.Seats {
			names[seat] = player.Name
		}
		settings.changeNames(settings.SeatNames(), names)
	}
	settings.Setup = l.overlayRules(l.overlaySeats(settings.Setup))
	return settings
}

// overlaySeats drops the remembered head starts with the table that they were chosen for.
func (l Launch) overlaySeats(setup Setup) Setup {
	switch {
	case l.Seats != nil:
		taken := slices.DeleteFunc(slices.Clone(l.Seats[:]), func(p Player) bool { return p == Player{} })
		return Setup{Goal: setup.Goal, Dice: setup.Dice}.WithSeats(seatsOf(taken))
	case l.Opponent != nil:
		setup = Setup{Opponent: *l.Opponent, Goal: setup.Goal, Dice: setup.Dice, First: setup.First % model.MinSeats}
	}
	if l.First != nil {
		setup.First = *l.First
		wanted := func(seat string) bool { return (seat == Friend) == (*l.First == Human) }
		if seat := slices.IndexFunc(setup.Seats(), wanted); seat >= 0 {
			setup.First = model.Seat(seat)
		}
	}
	return setup
}

// overlayRules lets what is remembered give way where it does not go with a flag.
func (l Launch) overlayRules(setup Setup) Setup {
	override(&setup.Goal, l.Goal)
	override(&setup.Dice, l.Dice)
	switch {
	case setup.Goal <= setup.Dice.MaxGoal():
	case l.Goal == nil:
		setup.Goal = model.DefaultGoal
	case l.Dice == nil:
		setup.Dice = model.Classic
	}
	if slices.Max(setup.HeadStarts[:]) >= setup.Goal {
		setup.HeadStarts = [model.MaxSeats]int{}
	}
	return setup
}

func override[T any](setting, flag *T) {
	if flag != nil {
		*setting = *flag
	}
}

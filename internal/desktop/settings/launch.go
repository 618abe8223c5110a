package settings

import (
	"slices"
	"time"

	"pig/ai"
	"pig/internal/history"
	"pig/internal/rulebook"
	"pig/model"
)

// Launch is what the command line asks of one run of the window.
// A nil field leaves the choice to the settings.
type Launch struct {
	DataDir  string
	Server   *string
	DoneLine *bool
	Pace     *time.Duration
	// Opponent is as ai.Named gives it, or a rule, and so are the strategies of Players.
	Opponent *string
	Goal     *int
	// ComputerFirst has the first computer start, or else the first person.
	ComputerFirst *bool
	Seed          *model.Seed
	// Variant is whole: the rules that no flag names are as in Classic.
	Variant *model.Variant
	// Players take the place of Opponent and ComputerFirst. A computer's name is left empty.
	Players model.Players
}

// NamesAGame reports whether the launch asks for a fresh game, not the interrupted one.
func (l Launch) NamesAGame() bool {
	return l.Opponent != nil || l.Goal != nil || l.ComputerFirst != nil || l.Seed != nil || l.Variant != nil || l.Players != nil
}

// Overlay is the stored settings as this run's flags change them.
func (l Launch) Overlay(settings Settings) Settings {
	if l.Server != nil {
		// A stored DONE line was chosen for the stored server.
		settings.Destination = history.Destination{Server: *l.Server}
	}
	override(&settings.Destination.DoneLine, l.DoneLine)
	override(&settings.Pace, l.Pace)
	setup := settings.Setup
	switch {
	case l.Players != nil:
		setup = settings.Offered(l.overlaySeats(setup))
	case l.Opponent != nil:
		setup = settings.Solo()
	}
	settings.Remember(l.overlayStrategies(l.overlayRules(l.overlaySeats(setup))))
	switch {
	case l.Players == nil:
	case settings.Setup.IsSolo():
		settings.Me = l.Players[0].Name
	default:
		settings.Names = Names{}
		copy(settings.Names[:], l.Players.Names())
	}
	return settings
}

// overlaySeats drops the remembered head starts with the table that they were chosen for.
func (l Launch) overlaySeats(setup Setup) Setup {
	rules := setup.OfTwo()
	switch {
	case l.Players != nil:
		return SetupOf(model.Match{Record: model.Record{Rules: rules.WithSeats(len(l.Players))}, Players: l.Players})
	case l.Opponent != nil:
		setup = Setup{Rules: rules, First: setup.First}.WithStrategies("", *l.Opponent)
	}
	if l.ComputerFirst != nil {
		seat := slices.IndexFunc(setup.Strategies(), func(strategy string) bool { return (strategy != "") == *l.ComputerFirst })
		setup.First = model.Seat(seat)
		if seat < 0 { // between people, the second stands for the computer
			setup.First = 1
		}
	}
	return setup
}

// overlayRules lets what is remembered give way where it does not go with a flag.
func (l Launch) overlayRules(setup Setup) Setup {
	if l.Variant != nil && *l.Variant != setup.Variant && setup.Goal == rulebook.UsualGoal(setup.Variant) {
		setup.Goal = model.DefaultGoal // Piglet's 10 came with Piglet
	}
	override(&setup.Goal, l.Goal)
	override(&setup.Variant, l.Variant)
	switch {
	case setup.Goal <= setup.Variant.MaxGoal():
	case l.Goal == nil:
		setup.Goal = model.DefaultGoal
	case l.Variant == nil:
		setup.Variant = model.Classic
	}
	if slices.Max(setup.HeadStarts[:]) >= setup.Goal {
		setup.HeadStarts = [model.MaxSeats]int{}
	}
	return setup
}

// overlayStrategies comes last, since what a typed strategy stands for depends on the rules.
func (l Launch) overlayStrategies(setup Setup) Setup {
	strategies := setup.Strategies()
	if l.Opponent != nil {
		strategies[1] = ai.AsTyped(*l.Opponent, setup.Variant)
	}
	for seat, player := range l.Players {
		strategies[seat] = ai.AsTyped(player.Strategy, setup.Variant)
	}
	return setup.WithStrategies(strategies...)
}

func override[T any](setting, flag *T) {
	if flag != nil {
		*setting = *flag
	}
}

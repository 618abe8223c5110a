package settings

import (
	"cmp"
	"slices"
	"strconv"

	"pig/ai"
	"pig/internal/words"
	"pig/model"
)

// Setup is the choices that make a new game.
type Setup struct {
	model.Rules
	First model.Seat
	// strategies are by seat, and empty for a person. An array keeps setups comparable.
	strategies [model.MaxSeats]string
}

// SetupOf is the one that makes a game like match.
func SetupOf(match model.Match) Setup {
	setup := Setup{Rules: match.Rules, First: match.First}
	for seat, player := range match.Players {
		setup.strategies[seat] = ai.InSetup(player.Strategy)
	}
	return setup
}

// Strategies has one for each seat, which is empty for a person.
func (s Setup) Strategies() []string { return s.strategies[:s.Seats()] }

// WithStrategies is this setup with other seats: two to six of them.
func (s Setup) WithStrategies(strategies ...string) Setup {
	s.Rules, s.strategies = s.WithSeats(len(strategies)), [model.MaxSeats]string{}
	copy(s.strategies[:], strategies)
	return s
}

// IsSolo reports whether one person, in the first seat, plays one computer. Any other game is a table's.
func (s Setup) IsSolo() bool {
	return s.Seats() == model.MinSeats && s.strategies[0] == "" && s.strategies[1] != ""
}

// Match is a game with this setup that has not begun.
func (s Setup) Match(names Names, seed model.Seed) model.Match {
	return model.Match{Record: model.Record{Rules: s.Rules, First: s.First}, Players: s.Players(names), Seed: seed}
}

// Players are who would play. Each has a name, typed or not.
func (s Setup) Players(names Names) model.Players {
	players, people := make(model.Players, s.Seats()), s.people()
	for seat, strategy := range s.Strategies() {
		name, number := cleanName(names[seat]), strconv.Itoa(seat+1)
		switch {
		case strategy != "" && people == len(players)-1:
			name = model.UnnamedComputer
		case strategy != "":
			name = model.NumberedComputer + number
		case name == model.UnnamedComputer && seat > 0:
			name = model.PersonNamedComputer
		case people == 1:
			name = cmp.Or(name, model.UnnamedPerson)
		default:
			name = cmp.Or(name, model.NumberedPerson+number)
		}
		players[seat] = model.Player{Name: name, Strategy: ai.InGame(strategy, s.Variant)}
	}
	return players
}

func (s Setup) people() (count int) {
	for _, strategy := range s.Strategies() {
		if strategy == "" {
			count++
		}
	}
	return count
}

// Check reports why there can be no such game, if there is a reason.
func (s Setup) Check() error {
	if s.people() == 0 {
		return words.New("window.new_game.only_computers")
	}
	_, err := model.Start(s.Rules, s.First)
	return err
}

// TakeChanges takes what differs between before and after, or all of after if that would make no game.
func (s *Setup) TakeChanges(before, after Setup) {
	if !slices.Equal(before.Strategies(), after.Strategies()) {
		*s = s.WithStrategies(after.Strategies()...)
	}
	takeChange(&s.Goal, before.Goal, after.Goal)
	takeChange(&s.First, before.First, after.First)
	takeChange(&s.Variant, before.Variant, after.Variant)
	takeChange(&s.HeadStarts, before.HeadStarts, after.HeadStarts)
	if s.Check() != nil {
		*s = after
	}
}

func takeChange[T comparable](value *T, before, after T) {
	if after != before {
		*value = after
	}
}

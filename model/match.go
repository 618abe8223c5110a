package model

import "slices"

// Match is a game with those who play it. The board, the disk, the lobby and a record file all hold this.
type Match struct {
	Record
	Players Players
	// Seed gives the dice. It is secret until the game is over.
	Seed Seed
}

// Clone is a copy that shares nothing with the match.
func (m Match) Clone() Match {
	m.Record, m.Players = m.clone(), slices.Clone(m.Players)
	return m
}

// OpenSeed is the seed once the game is over, and empty until then.
func (m Match) OpenSeed() Seed {
	if result, _ := m.Result(); !result.Over {
		return ""
	}
	return m.Seed
}

// Player is who sits in a seat.
type Player struct {
	Name string
	// Strategy is how a computer plays, and empty for a person.
	Strategy string
	// ID tells a person in the lobby from others of the same name. It is empty elsewhere.
	ID string
}

// UnknownStrategy is that of a computer of which a record says no more.
const UnknownStrategy = "?"

// The names that are stored and exported for those who chose none. Screens translate them.
const (
	UnnamedPerson   = "You"
	UnnamedComputer = "Computer"
	// These are followed by the seat's number, from 1.
	NumberedPerson   = "Player "
	NumberedComputer = "Computer "
	// PersonNamedComputer is for a person who typed that name, which in a record would mark a computer.
	PersonNamedComputer = "Computer (friend)"
)

// IsComputer tells a computer from a person.
func (p Player) IsComputer() bool { return p.Strategy != "" }

// Players are by seat.
type Players []Player

// Names are by seat.
func (players Players) Names() []string {
	names := make([]string, len(players))
	for seat, player := range players {
		names[seat] = player.Name
	}
	return names
}

// SolePerson is the seat of the only person, if all the others are computers.
func (players Players) SolePerson() (seat Seat, found bool) {
	people := 0
	for i, player := range players {
		if !player.IsComputer() {
			seat = Seat(i)
			people++
		}
	}
	if people != 1 {
		return 0, false
	}
	return seat, true
}

// Solo is the person's seat, if one person plays one computer.
func (players Players) Solo() (seat Seat, isSolo bool) {
	if len(players) != MinSeats {
		return 0, false
	}
	return players.SolePerson()
}

package controller

import "pig/model"

// Player is who sits in a seat.
type Player struct {
	Name string
	// Strategy is how a computer plays, and empty for a person.
	Strategy string
}

// IsComputer tells a computer from a person.
func (p Player) IsComputer() bool { return p.Strategy != "" }

// Seating is the players by seat. It is zero for two players of whom the first
// is a person, since a game's Names and Opponent say all there is of those.
type Seating [model.MaxSeats]Player

func (s Seating) players(seats int, names [2]string, opponent string) []Player {
	switch {
	case s != Seating{}:
		return s[:seats]
	case opponent == Friend:
		return []Player{{Name: names[0]}, {Name: names[1]}}
	default:
		return []Player{{Name: names[0]}, {Name: names[1], Strategy: opponent}}
	}
}

// Players are by seat.
func (g SavedGame) Players() []Player {
	return g.Seating.players(g.Record.Rules.Seats(), g.Names, g.Opponent)
}

// Players are by seat.
func (g GameSummary) Players() []Player {
	return g.Seating.players(g.Rules.Seats(), g.Names, g.Opponent)
}

// SetPlayers seats two or more players, in Names, Opponent and Seating alike.
func (g *SavedGame) SetPlayers(players []Player) {
	g.Names, g.Opponent, g.Seating = [2]string{players[0].Name, players[1].Name}, Friend, Seating{}
	if len(players) > model.MinSeats || players[0].IsComputer() {
		copy(g.Seating[:], players)
	}
	if seat, alone := SoloSeat(players); alone {
		g.Opponent = players[seat.Other()].Strategy
	}
}

// SoloSeat is the person's, in a game of one person against one computer.
func SoloSeat(players []Player) (seat model.Seat, isSolo bool) {
	if len(players) != model.MinSeats || players[0].IsComputer() == players[1].IsComputer() {
		return 0, false
	}
	if players[0].IsComputer() {
		return 1, true
	}
	return 0, true
}

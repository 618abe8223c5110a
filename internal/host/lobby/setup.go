package lobby

import (
	"slices"

	"pig/model"
)

// Setup is what the creator of a game chooses.
type Setup struct {
	Rules model.Rules
	// Computers take the last seats. Each is one of Levels, or hold-at-N.
	Computers []string
}

// players are by seat, with every person's still free.
func (s Setup) players() ([]Player, error) {
	if err := s.Rules.Check(); err != nil {
		return nil, invalid(err)
	}
	people := s.Rules.Seats() - len(s.Computers)
	if people < 1 {
		return nil, refuse(Invalid, "refusal.only_computers")
	}
	players := make([]Player, people, s.Rules.Seats())
	for _, typed := range s.Computers {
		computer, err := computerFor(typed, s.Rules.Seats())
		if err != nil {
			return nil, err
		}
		players = append(players, computer)
	}
	return players, nil
}

var errCreatorOnly = refuse(Stranger, "refusal.creator_only")

// Start lets the creator stop waiting. The free seats go to the computer named
// by fill, or are taken away if it is empty. Once the game has started, it does nothing.
func (l *Lobby) Start(code string, token Token, fill string) (*State, error) {
	return l.changeAs(code, token, func(g *game, seat model.Seat) (err error) {
		saved := g.current().saved
		switch {
		case seat != 0:
			return errCreatorOnly
		case g.current().Status != Waiting:
			return nil
		case fill == "":
			saved, err = saved.withoutFreeSeats()
		default:
			saved, err = saved.filledWith(fill)
		}
		if err != nil {
			return err
		}
		return g.commitSeating(saved)
	})
}

func (s Saved) filledWith(typed string) (Saved, error) {
	computer, err := computerFor(typed, len(s.Players))
	return s.withPlayers(func(_ model.Seat, p *Player) {
		if p.isFree() {
			*p = computer
		}
	}), err
}

// withoutFreeSeats moves the computers up, each with its head start. It never
// moves a person, whose page or program knows them by their seat.
func (s Saved) withoutFreeSeats() (Saved, error) {
	firstFree, _ := s.freeSeat()
	if slices.ContainsFunc(s.Players[firstFree:], Player.isPerson) {
		return s, refuse(Conflict, "refusal.start_gap")
	}
	var players []Player
	var headStarts [model.MaxSeats]int
	for seat, player := range s.Players {
		if !player.isFree() {
			headStarts[len(players)] = s.Record.Rules.HeadStarts[seat]
			players = append(players, player)
		}
	}
	if len(players) < model.MinSeats {
		return s, refuse(Conflict, "refusal.start_alone")
	}
	s.Players, s.Record.Rules = players, s.Record.Rules.WithSeats(len(players))
	s.Record.Rules.HeadStarts = headStarts
	return s, nil
}

// Leave frees the seat of someone who joined a game that has not started.
func (l *Lobby) Leave(code string, token Token) (*State, error) {
	return l.changeAs(code, token, func(g *game, seat model.Seat) error {
		switch {
		case g.current().Status != Waiting:
			return refuse(Conflict, "refusal.leave_started")
		case seat == 0:
			return refuse(Conflict, "refusal.leave_creator")
		}
		if err := g.commitSeating(g.current().saved.withPlayer(seat, Player{})); err != nil {
			return err
		}
		g.resetPresence(seat)
		return nil
	})
}

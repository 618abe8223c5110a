package lobby

import (
	"slices"

	"pig/internal/host/room"
	"pig/internal/words"
	"pig/model"
)

// Setup is what the creator of a game chooses.
type Setup struct {
	Rules model.Rules
	// Computers take the last seats. Each is a level's name, or hold-at-N.
	Computers []string
	// AssignHeadStarts has a full game wait for Start, if it matters in which order the guests have joined.
	AssignHeadStarts bool
}

// players are by seat, with every person's still free.
func (s Setup) players() (model.Players, error) {
	if err := s.Rules.Check(); err != nil {
		return nil, room.RefuseFor(room.Invalid, err)
	}
	people := s.Rules.Seats() - len(s.Computers)
	if people < 1 {
		return nil, room.Refuse(room.Invalid, "refusal.only_computers")
	}
	players := make(model.Players, people, s.Rules.Seats())
	for _, typed := range s.Computers {
		computer, err := computerFor(typed, s.Rules.Seats())
		if err != nil {
			return nil, err
		}
		players = append(players, computer)
	}
	return players, nil
}

var errCreatorOnly = room.Refuse(room.Forbidden, "refusal.creator_only")

// Start lets the creator stop waiting. The free seats go to the computer named
// by fill, without their head starts, or are taken away if it is empty. Once the game has started, it does nothing.
func (l *Lobby) Start(code string, token room.Token, fill string) (*State, error) {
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
		saved.AwaitsStart = false
		return g.commitSeating(saved)
	})
}

// SetHeadStarts lets the creator of a waiting game give them out, by seat.
func (l *Lobby) SetHeadStarts(code string, token room.Token, headStarts []int) (*State, error) {
	return l.changeAs(code, token, func(g *game, seat model.Seat) error {
		saved := g.current().saved
		switch {
		case seat != 0:
			return errCreatorOnly
		case g.current().Status != Waiting:
			return room.Refuse(room.Conflict, "refusal.head_starts_started")
		case len(headStarts) > len(saved.Players):
			return room.Refuse(room.Invalid, "setup.head_start_without_seat", words.With{"seats": len(saved.Players)})
		}
		saved.Rules.HeadStarts = [model.MaxSeats]int{}
		copy(saved.Rules.HeadStarts[:], headStarts)
		if err := saved.Rules.Check(); err != nil {
			return room.RefuseFor(room.Invalid, err)
		}
		saved.AwaitsStart = saved.AwaitsStart || saved.guestsStartUnevenly()
		return g.commitSeating(saved)
	})
}

// guestsStartUnevenly reports whether the seats for those who join have different head starts.
func (s Saved) guestsStartUnevenly() bool {
	headStarts := map[int]bool{}
	for seat, player := range s.Players {
		if seat > 0 && !player.IsComputer() {
			headStarts[s.Rules.HeadStarts[seat]] = true
		}
	}
	return len(headStarts) > 1
}

func (s Saved) filledWith(typed string) (Saved, error) {
	computer, err := computerFor(typed, len(s.Players))
	s = s.withOwnSeats()
	for seat, player := range s.Players {
		if isFree(player) {
			s.Players[seat], s.Rules.HeadStarts[seat] = computer, 0
		}
	}
	return s, err
}

// withoutFreeSeats moves the computers up, each with its head start. It never
// moves a person, whose page or program knows them by their seat.
func (s Saved) withoutFreeSeats() (Saved, error) {
	if firstFree, found := s.freeSeat(); found && slices.ContainsFunc(s.Players[firstFree:], isPerson) {
		return s, room.Refuse(room.Conflict, "refusal.start_gap")
	}
	var players model.Players
	var headStarts [model.MaxSeats]int
	for seat, player := range s.Players {
		if !isFree(player) {
			headStarts[len(players)] = s.Rules.HeadStarts[seat]
			players = append(players, player)
		}
	}
	if len(players) < model.MinSeats {
		return s, room.Refuse(room.Conflict, "refusal.start_alone")
	}
	s.Players, s.Seats, s.Rules = players, s.Seats[:len(players)], s.Rules.WithSeats(len(players))
	s.Rules.HeadStarts = headStarts
	return s, nil
}

// Leave frees the seat of someone who joined a game that has not started.
func (l *Lobby) Leave(code string, token room.Token) (*State, error) {
	return l.changeAs(code, token, func(g *game, seat model.Seat) error {
		switch {
		case g.current().Status != Waiting:
			return room.Refuse(room.Conflict, "refusal.leave_started")
		case seat == 0:
			return room.Refuse(room.Conflict, "refusal.leave_creator")
		}
		saved := g.current().saved.withOwnSeats()
		saved.Players[seat], saved.Seats[seat] = model.Player{}, Seat{}
		if err := g.commitSeating(saved); err != nil {
			return err
		}
		g.resetPresence(seat)
		return nil
	})
}

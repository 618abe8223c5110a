package lobby

import (
	"slices"

	"pig/internal/host/room"
	"pig/model"
)

// Rematch offers one, or accepts the others' offers. When every person who is still here
// has, a new game starts with the same tokens, and with the next seat first.
func (l *Lobby) Rematch(code string, token room.Token) (*State, error) {
	return l.changeAs(code, token, func(g *game, seat model.Seat) error {
		g.refresh()
		state := g.current()
		if state.Status != Over {
			return errRematchEarly
		}
		if state.Class() != "" {
			return room.Refuse(room.Conflict, "refusal.rematch_in_class")
		}
		if state.Next() != "" || state.Rematch(seat) == Offered {
			return nil
		}
		saved := state.withoutLapsedOffers()
		saved.clearAnswers(Declined)
		saved.Seats[seat].Rematch = Offered
		if state.allAgree(&saved) {
			return g.startRematch(saved, state.RematchSeats())
		}
		return g.commit(&saved)
	})
}

// RematchSeats are the seats that play the rematch, in their order there: the computers, and the people
// who agreed to it or, until it starts, who are here. A game needs a person in its first seat.
func (s *State) RematchSeats() (seats []model.Seat) {
	for seat := range model.Seat(s.Seats()) {
		if s.saved.Players[seat].IsComputer() || s.Next() == "" && !s.Away[seat] || s.Next() != "" && s.Rematch(seat) == Offered {
			seats = append(seats, seat)
		}
	}
	if first := slices.IndexFunc(seats, func(seat model.Seat) bool { return isPerson(s.saved.Players[seat]) }); first > 0 {
		return slices.Concat(seats[first:], seats[:first])
	}
	return seats
}

// allAgree reports whether enough players are left for a rematch, and every person among them has an offer in answers.
func (s *State) allAgree(answers *Saved) bool {
	seats := s.RematchSeats()
	return len(seats) >= model.MinSeats && isPerson(answers.Players[seats[0]]) && !slices.ContainsFunc(seats, func(seat model.Seat) bool {
		return isPerson(answers.Players[seat]) && answers.Seats[seat].Rematch != Offered
	})
}

// startRematch stores both games together, and lists the new one before anyone hears of it.
func (g *game) startRematch(saved Saved, seats []model.Seat) error {
	saved.Version++
	_, err := g.lobby.create(rematchOf(saved, seats), func(next Saved) error {
		saved.Next = next.ID
		return g.lobby.save(saved, next)
	})
	if err == nil {
		g.publish(&saved)
	}
	return err
}

// WithdrawRematch takes the player's offer back.
func (l *Lobby) WithdrawRematch(code string, token room.Token) (*State, error) {
	return l.endOffers(code, token, func(saved *Saved, seat model.Seat) {
		if saved.Seats[seat].Rematch == Offered {
			saved.Seats[seat].Rematch = Unanswered
		}
	})
}

// DeclineRematch ends every offer, since a rematch needs everyone who is here.
func (l *Lobby) DeclineRematch(code string, token room.Token) (*State, error) {
	return l.endOffers(code, token, func(saved *Saved, seat model.Seat) {
		saved.clearAnswers(Offered)
		saved.Seats[seat].Rematch = Declined
	})
}

func (s *Saved) clearAnswers(answer Answer) {
	for seat := range s.Seats {
		if s.Seats[seat].Rematch == answer {
			s.Seats[seat].Rematch = Unanswered
		}
	}
}

var errRematchEarly = room.Refuse(room.Conflict, "refusal.rematch_early")

func (l *Lobby) endOffers(code string, token room.Token, change func(*Saved, model.Seat)) (*State, error) {
	return l.changeAs(code, token, func(g *game, seat model.Seat) error {
		state := g.current()
		switch {
		case state.Status != Over:
			return errRematchEarly
		case state.Next() != "":
			return room.Refuse(room.Conflict, "refusal.rematch_begun")
		}
		saved := state.saved.withOwnSeats()
		change(&saved, seat)
		if slices.Equal(saved.Seats, state.saved.Seats) {
			return nil
		}
		return g.commit(&saved)
	})
}

// offerLapsed reports whether seat's player has offered a rematch and then gone away.
func (s *State) offerLapsed(seat model.Seat) bool {
	return s.Next() == "" && s.Rematch(seat) == Offered && s.Away[seat]
}

func (s *State) withoutLapsedOffers() Saved {
	saved := s.saved.withOwnSeats()
	for seat := range model.Seat(s.Seats()) {
		if s.offerLapsed(seat) {
			saved.Seats[seat].Rematch = Unanswered
		}
	}
	return saved
}

// settleOffers acts on departures. It withdraws a lapsed offer in the storage too, so that neither a
// return nor a restart brings it back, and starts a rematch that waited only for someone who has left.
func (g *game) settleOffers() {
	isOpen := func(seat Seat) bool { return seat.Rematch == Offered }
	if state := g.current(); state.Next() != "" || !slices.ContainsFunc(state.saved.Seats, isOpen) {
		return
	}
	// A failure has been reported, and the next tick tries again.
	_, _ = g.change(func() error {
		state := g.current()
		switch saved := state.withoutLapsedOffers(); {
		case state.Next() == "" && state.allAgree(&saved):
			return g.startRematch(saved, state.RematchSeats())
		case slices.Equal(saved.Seats, state.saved.Seats):
			return nil
		default:
			return g.commit(&saved)
		}
	})
}

func rematchOf(old Saved, seats []model.Seat) Saved {
	next := newSaved(old.Rules.WithSeats(len(seats)), make(model.Players, len(seats)), old.Address)
	next.Previous, next.Rules.HeadStarts = old.ID, [model.MaxSeats]int{}
	for seat, was := range seats {
		next.Players[seat], next.Seats[seat].Token, next.Rules.HeadStarts[seat] = old.Players[was], old.Seats[was].Token, old.Rules.HeadStarts[was]
	}
	first := old.Rules.After(old.First)
	for !slices.Contains(seats, first) {
		first = old.Rules.After(first)
	}
	next.First = model.Seat(slices.Index(seats, first))
	return next
}

package lobby

import (
	"slices"

	"pig/internal/host/room"
	"pig/model"
)

// Rematch offers one, or accepts the others' offers. When every person has, a new
// game starts with the same seats and tokens, and with the next seat first.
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
		for other, player := range saved.Players {
			if isPerson(player) && saved.Seats[other].Rematch != Offered {
				return g.commit(&saved)
			}
		}
		return g.startRematch(saved)
	})
}

// startRematch stores both games together, and lists the new one before anyone hears of it.
func (g *game) startRematch(saved Saved) error {
	saved.Version++
	_, err := g.lobby.create(rematchOf(saved), func(next Saved) error {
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

// DeclineRematch ends every offer, since a rematch needs everyone.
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

// endLapsedOffers withdraws them in the storage too, so that neither a return nor a restart brings one back.
func (g *game) endLapsedOffers() {
	for seat := range model.Seat(g.current().Seats()) {
		if g.current().offerLapsed(seat) {
			// A failure has been reported, and the next tick tries again.
			_, _ = g.change(func() error { return g.commit(new(g.current().withoutLapsedOffers())) })
		}
	}
}

func rematchOf(old Saved) Saved {
	next := newSaved(old.Rules, old.Players, old.Address)
	next.First, next.Previous = old.Rules.After(old.First), old.ID
	for seat, kept := range old.Seats {
		next.Seats[seat].Token = kept.Token
	}
	return next
}

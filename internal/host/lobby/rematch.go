package lobby

import (
	"slices"

	"pig/model"
)

// Rematch offers one, or accepts the others' offers. When every person has, a new
// game starts with the same seats and tokens, and with the next seat first.
func (l *Lobby) Rematch(code string, token Token) (*State, error) {
	return l.changeAs(code, token, func(g *game, seat model.Seat) error {
		g.refresh()
		state := g.current()
		if state.Status != Over {
			return errRematchEarly
		}
		if state.Class() != "" {
			return refuse(Conflict, "refusal.rematch_in_class")
		}
		if state.Next() != "" || state.Rematch(seat) == Offered {
			return nil
		}
		saved := state.withoutLapsedOffers().withPlayers(func(s model.Seat, p *Player) {
			if s == seat {
				p.Rematch = Offered
			} else if p.Rematch == Declined {
				p.Rematch = Unanswered
			}
		})
		if slices.ContainsFunc(saved.Players, func(p Player) bool { return p.isPerson() && p.Rematch != Offered }) {
			return g.commit(&saved)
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
func (l *Lobby) WithdrawRematch(code string, token Token) (*State, error) {
	return l.endOffers(code, token, func(own bool, p *Player) {
		if own && p.Rematch == Offered {
			p.Rematch = Unanswered
		}
	})
}

// DeclineRematch ends every offer, since a rematch needs everyone.
func (l *Lobby) DeclineRematch(code string, token Token) (*State, error) {
	return l.endOffers(code, token, func(own bool, p *Player) {
		if own {
			p.Rematch = Declined
		} else if p.Rematch == Offered {
			p.Rematch = Unanswered
		}
	})
}

var errRematchEarly = refuse(Conflict, "refusal.rematch_early")

func (l *Lobby) endOffers(code string, token Token, change func(own bool, p *Player)) (*State, error) {
	return l.changeAs(code, token, func(g *game, seat model.Seat) error {
		state := g.current()
		switch {
		case state.Status != Over:
			return errRematchEarly
		case state.Next() != "":
			return refuse(Conflict, "refusal.rematch_begun")
		}
		saved := state.saved.withPlayers(func(s model.Seat, p *Player) { change(s == seat, p) })
		if slices.Equal(saved.Players, state.saved.Players) {
			return nil
		}
		return g.commit(&saved)
	})
}

// lapsed reports whether seat has left with an offer open.
func (s *State) lapsed(seat model.Seat) bool {
	return s.Next() == "" && s.Rematch(seat) == Offered && s.Away[seat]
}

func (s *State) withoutLapsedOffers() Saved {
	return s.saved.withPlayers(func(seat model.Seat, p *Player) {
		if s.lapsed(seat) {
			p.Rematch = Unanswered
		}
	})
}

// endLapsedOffers stores their end, so that neither a return nor a restart brings one back.
func (g *game) endLapsedOffers() {
	for seat := range model.Seat(g.current().Seats()) {
		if g.current().lapsed(seat) {
			// A failure has been reported, and the next tick tries again.
			_, _ = g.change(func() error { return g.commit(new(g.current().withoutLapsedOffers())) })
		}
	}
}

func rematchOf(old Saved) Saved {
	next := Saved{
		Record: model.Record{Rules: old.Record.Rules, First: old.Record.Rules.After(old.Record.First)},
		Seed:   model.NewSeed(), Players: old.Players, Address: old.Address, Previous: old.ID,
	}
	return next.withPlayers(func(_ model.Seat, p *Player) { p.KeyHash, p.Rematch = TokenHash{}, Unanswered })
}

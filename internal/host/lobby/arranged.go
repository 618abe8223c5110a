package lobby

import "pig/model"

// A class arranges games for its pupils. They are played like any others, but the list leaves
// them out, they never give way to new games, and they have no rematch. These calls take exact codes.

// Computer is the player for a level or hold-at-N in a game of two.
func Computer(typed string) (Player, error) { return computerFor(typed, model.MinSeats) }

// Arrange starts a game at each table, or none. A person has the first seat. The games count towards address's limit.
func (l *Lobby) Arrange(class, address string, rules model.Rules, tables [][2]Player) (ids []string, err error) {
	var all []Saved
	defer func() {
		for i := 0; err != nil && i < len(all); i++ {
			l.open.Return(address)
			l.releaseCode(all[i].ID)
		}
	}()
	games := make([]*game, len(tables))
	for i, players := range tables {
		saved := Saved{Record: model.Record{Rules: rules}, Seed: model.NewSeed(), Players: players[:], Address: address, Class: class}
		if err := l.makeRoom(saved); err != nil {
			return nil, err
		}
		saved.drawStarter()
		saved.ID, saved.Number = l.reserveCode()
		saved.Changed = l.clock.read().now
		all = append(all, saved)
		if games[i], err = newGame(l, saved); err != nil {
			return nil, err
		}
	}
	if err := l.save(all...); err != nil {
		return nil, err
	}
	for _, g := range games {
		l.add(g)
		g.resume()
	}
	return idsOf(games), nil
}

// Class is the code of the class that arranged the game, if one did.
func (s *State) Class() string { return s.saved.Class }

// Peek is how a game stands, or nil if there is none.
func (l *Lobby) Peek(id string) *State {
	g := l.lookUp(id)
	if g == nil {
		return nil
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.gone != nil {
		return nil
	}
	return g.current()
}

// NotifyClasses has tell called whenever an arranged game changes; finished
// means that it is over or has gone. tell must not block or call the lobby.
func (l *Lobby) NotifyClasses(tell func(class string, finished bool)) { l.tellClass.Store(&tell) }

// tellClass is called with g.mu held.
func (g *game) tellClass() {
	if state, tell := g.current(), g.lobby.tellClass.Load(); state.Class() != "" && tell != nil {
		(*tell)(state.Class(), state.Status == Over || g.gone != nil)
	}
}

// SetPaused stops or resumes a game's moves and countdowns. It is not stored: the class sets it again after a restart.
func (l *Lobby) SetPaused(id string, paused bool) {
	_ = l.changeExactly(id, func(g *game) error { // a game that has gone needs no pause
		if g.paused.Load() == paused {
			return nil
		}
		g.mu.Lock()
		g.paused.Store(paused)
		g.started = l.clock.read().now // nobody was idle or away meanwhile
		g.refreshLocked()
		g.mu.Unlock()
		g.promptComputer(l.config.Pace)
		return nil
	})
}

// SetNames renames the people in a game.
func (l *Lobby) SetNames(id string, names [2]string) error {
	return l.changeExactly(id, func(g *game) error {
		changed := false
		saved := g.current().saved.withPlayers(func(seat model.Seat, p *Player) {
			if p.isPerson() && p.Name != names[seat] {
				p.Name, changed = names[seat], true
			}
		})
		if !changed {
			return nil
		}
		return g.commit(&saved)
	})
}

// Award ends a game at the teacher's word.
func (l *Lobby) Award(id string, winner model.Seat) error {
	return l.changeExactly(id, func(g *game) error {
		if err := g.current().mustBePlaying(winner); err != nil {
			return err
		}
		return g.forfeit(model.Forfeit{Reason: model.Awarded, Loser: winner.Other()})
	})
}

func (l *Lobby) changeExactly(id string, do func(*game) error) error {
	g := l.lookUp(id)
	if g == nil {
		return errNoGame
	}
	_, err := g.change(func() error { return do(g) })
	return err
}

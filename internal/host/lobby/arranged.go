package lobby

import (
	"cmp"
	"errors"
	"slices"

	"pig/internal/host/room"
	"pig/model"
)

// A class arranges games for its pupils. They are played like any others, but the list leaves
// them out, they are never evicted, and they have no rematch. These calls take exact codes.

// Computer is the player for a level or hold-at-N in a game of two.
func Computer(typed string) (model.Player, error) { return computerFor(typed, model.MinSeats) }

// Lineup is who plays an arranged game, by seat, with the hashes of the people's tokens.
type Lineup struct {
	Players [2]model.Player
	Tokens  [2]room.Hash
	// First is for Arrange.
	First model.Seat
}

// Arrange starts a game for each lineup, or none. A person has the first seat. The games count towards address's limit.
func (l *Lobby) Arrange(class, address string, rules model.Rules, lineups []Lineup) (ids []string, err error) {
	var all []Saved
	defer func() {
		for i := 0; err != nil && i < len(all); i++ {
			l.release(all[i])
		}
	}()
	games := make([]*game, len(lineups))
	for i, lineup := range lineups {
		saved := newSaved(rules, lineup.Players[:], address)
		saved.Class, saved.Seats = class, []Seat{{Token: lineup.Tokens[0]}, {Token: lineup.Tokens[1]}}
		if err := l.reserve(&saved); err != nil {
			return nil, err
		}
		saved.First = lineup.First
		all = append(all, saved)
		games[i], err = newGame(l, saved)
		if err != nil {
			return nil, err
		}
	}
	if err := l.save(all...); err != nil {
		return nil, err
	}
	for _, g := range games {
		l.add(g)
		g.startComputer()
	}
	return idsOf(games), nil
}

// Class is the code of the class that arranged the game, if one did.
func (s *State) Class() string { return s.saved.Class }

// Peek is how a game stands, or nil if there is none that can be played. The error is a failure to read.
func (l *Lobby) Peek(id string) (*State, error) {
	g, err := l.fetch(id)
	switch {
	case g != nil:
		return g.current(), nil
	case errors.Is(err, errDamaged):
		return nil, nil
	default:
		return nil, err
	}
}

// Classes are what a lobby needs of those that arrange games in it.
type Classes interface {
	// GameChanged hears whenever an arranged game changes; finished means that
	// it is over or has gone. It must not block or call the lobby.
	GameChanged(class string, finished bool)
	// HasCode keeps a game from drawing a class's code, since both are typed into one box.
	HasCode(id string) (bool, error)
}

// SetClasses makes the classes known to the lobby.
func (l *Lobby) SetClasses(classes Classes) { l.classes.Store(&classes) }

// notifyClass is called with g.mu held.
func (g *game) notifyClass() {
	if state, classes := g.current(), g.lobby.classes.Load(); state.Class() != "" && classes != nil {
		(*classes).GameChanged(state.Class(), state.Status == Over || g.gone != nil)
	}
}

// SetPaused stops or resumes a game's moves and countdowns.
func (l *Lobby) SetPaused(id string, paused bool) error {
	return l.changeByID(id, func(g *game) error {
		saved := g.current().saved
		if saved.Paused == paused || g.current().Status == Over {
			return nil
		}
		saved.Paused = paused
		defer g.computer.TakeTurn()
		return g.commit(&saved)
	})
}

// SetLineup updates the names and tokens of the people in a game.
func (l *Lobby) SetLineup(id string, lineup Lineup) error {
	return l.changeByID(id, func(g *game) error {
		before := g.current().saved
		saved := before.withOwnSeats()
		for seat, player := range lineup.Players {
			if isPerson(saved.Players[seat]) {
				saved.Players[seat], saved.Seats[seat].Token = player, lineup.Tokens[seat]
			}
		}
		if slices.Equal(saved.Players, before.Players) && slices.Equal(saved.Seats, before.Seats) {
			return nil
		}
		return g.commit(&saved)
	})
}

// Award ends a game with the winner that the teacher names. While the award is provisional, the seed stays secret and no
// record is filed, so that Resume can take it back. On a game that is awarded already, it can only make the award final.
func (l *Lobby) Award(id string, winner model.Seat, provisional bool) error {
	return l.changeByID(id, func(g *game) error {
		state := g.current()
		if state.IsAwarded() && (provisional || !state.saved.Provisional) {
			return nil
		}
		if !state.IsAwarded() {
			if err := state.checkPlaying(winner); err != nil {
				return err
			}
			if err := g.model.Forfeit(model.Forfeit{Reason: model.Awarded, Loser: winner.Other()}); err != nil {
				return err
			}
		}
		saved := state.saved
		saved.Paused, saved.Provisional = false, provisional
		return g.commitPlay(&saved)
	})
}

// IsAwarded reports whether the game was ended by Award.
func (s *State) IsAwarded() bool { return s.saved.Forfeit.Reason == model.Awarded }

// Resume takes a provisional Award back, and the game goes on where it stood.
func (l *Lobby) Resume(id string) error {
	return l.changeByID(id, func(g *game) error {
		if !g.current().saved.Provisional {
			return nil
		}
		saved := g.current().saved
		saved.Forfeit, saved.Provisional = model.Forfeit{}, false
		if err := g.replay(saved); err != nil {
			return err
		}
		return g.commitPlay(&saved)
	})
}

// CallOff ends a game without a result.
func (l *Lobby) CallOff(id string) error {
	return l.changeByID(id, func(g *game) error {
		if g.current().Status == Over {
			return nil
		}
		saved := g.current().saved
		saved.Void = true
		return g.commitPlay(&saved)
	})
}

func (l *Lobby) changeByID(id string, do func(*game) error) error {
	g, err := l.fetch(id)
	if g == nil {
		return cmp.Or[error](err, errNoGame)
	}
	_, err = g.change(func() error { return do(g) })
	return err
}

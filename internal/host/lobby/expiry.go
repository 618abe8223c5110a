package lobby

import (
	"context"
	"slices"
	"time"

	"pig/model"
)

const (
	tickEvery = 500 * time.Millisecond
	// waitingExpiry is short, since a game whose creator has gone only clutters the list.
	waitingExpiry = 15 * time.Minute
	day           = 24 * time.Hour
)

func (l *Lobby) keepTime(ctx context.Context) {
	ticker := time.NewTicker(tickEvery)
	defer ticker.Stop()
	for {
		l.tick()
		select {
		case <-ticker.C:
		case <-ctx.Done():
			return
		}
	}
}

// tick publishes absences, and lets abandoned games expire.
func (l *Lobby) tick() {
	l.clock.read() // even with no games, or the quiet would be taken for a pause
	var expired, finished, unloaded []*game
	for _, g := range l.all() {
		g.refresh()
		g.endLapsedOffers()
		switch state := g.current(); {
		case state.saved.Shelved:
			if g.unloadIfUnused() {
				unloaded = append(unloaded, g)
			}
		case g.abandoned():
			expired = append(expired, g)
		case state.Status == Over:
			finished = append(finished, g)
		}
	}
	if extra := len(finished) - l.config.Limits.Games; extra > 0 {
		slices.SortFunc(finished, func(a, b *game) int { return a.current().Changed().Compare(b.current().Changed()) })
		expired = append(expired, finished[:extra]...)
	}
	l.expire(expired)
	l.forget(unloaded...)
}

// abandoned goes by absence and by age. Absence starts afresh when the lobby opens or
// wakes, so a game outlasts a restart. Age does not, so neither a lobby that runs only
// briefly nor a forgotten tab keeps a game listed for ever.
func (g *game) abandoned() bool {
	at, state := g.lobby.clock.read(), g.current()
	expiry, oldest := g.lobby.config.Limits.Expiry, day
	switch state.Status {
	case Waiting:
		expiry = min(expiry, waitingExpiry)
	case Playing:
		oldest = 14 * day
	case Over:
	}
	lastSeen := at.resumed
	for seat := range model.MaxSeats {
		lastSeen = latest(lastSeen, g.audience.Presence(seat).LastSeen(at.now))
	}
	return at.now.Sub(lastSeen) >= expiry || at.now.Sub(state.Changed()) >= max(oldest, expiry)
}

// worthKeeping reports whether a person has moved in the game, or a class or another game leads to it.
func (s *State) worthKeeping() bool {
	return s.played() || s.Class() != "" || s.Previous() != "" || s.Next() != ""
}

// expire shelves the games that are worth keeping, and deletes the others. It passes over any that is
// in use, or whose record is not yet safe. A failure has been reported, and the next tick tries again.
func (l *Lobby) expire(games []*game) {
	var kept, dropped []*game
	var shelved []Saved
	for _, g := range games {
		if !g.changing.TryLock() {
			continue
		}
		defer g.changing.Unlock()
		switch state := g.current(); {
		case g.gone != nil || g.unarchived():
		case state.worthKeeping():
			saved := state.saved
			saved.Shelved = true
			kept, shelved = append(kept, g), append(shelved, saved)
		default:
			dropped = append(dropped, g)
		}
	}
	if len(kept) > 0 && l.save(shelved...) == nil {
		for i, g := range kept {
			g.publish(&shelved[i])
		}
	}
	_ = l.remove(errExpired, dropped...)
}

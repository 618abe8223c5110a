package lobby

import (
	"context"
	"slices"
	"time"
)

const (
	tickEvery = 500 * time.Millisecond
	// waitingExpiry is short, since a game whose creator has gone only clutters the list.
	waitingExpiry = 15 * time.Minute
	day           = 24 * time.Hour
)

func (l *Lobby) tickLoop(ctx context.Context) {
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
		g.settleOffers()
		switch state := g.current(); {
		case state.saved.Expired:
			if g.unloadIfUnused() {
				unloaded = append(unloaded, g)
			}
		case g.isDueToExpire():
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

// isDueToExpire reports whether the players have been away too long, or the game is too old. Absence counts from
// when the lobby last started or woke, so a game outlasts a restart. Age counts from the last change, so
// neither a lobby that runs only briefly nor a forgotten tab keeps a game listed for ever.
func (g *game) isDueToExpire() bool {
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
	for seat := range state.Seats() {
		lastSeen = latest(lastSeen, g.audience.Presence(seat).LastSeen(at.now))
	}
	return at.now.Sub(lastSeen) >= expiry || at.now.Sub(state.Changed()) >= max(oldest, expiry)
}

// worthKeeping reports whether a person has moved in the game, or a class or a rematch links to it.
func (s *State) worthKeeping() bool {
	return s.personHasMoved() || s.Class() != "" || s.Previous() != "" || s.Next() != ""
}

// expire marks the games that are worth keeping as expired, and deletes the others. It skips any that is
// being changed or has yet to be archived. A failure has been reported, and the next tick tries again.
func (l *Lobby) expire(games []*game) {
	var kept, dropped []*game
	var marked []Saved
	for _, g := range games {
		if !g.changing.TryLock() {
			continue
		}
		defer g.changing.Unlock()
		switch state := g.current(); {
		case g.gone != nil || g.needsArchiving():
		case state.worthKeeping():
			saved := state.saved
			saved.Expired = true
			kept, marked = append(kept, g), append(marked, saved)
		default:
			dropped = append(dropped, g)
		}
	}
	if len(kept) > 0 && l.save(marked...) == nil {
		for i, g := range kept {
			g.publish(&marked[i])
		}
	}
	_ = l.remove(errExpired, dropped...)
}

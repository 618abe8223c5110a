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
	// missedExpiry lasts until next week's lesson.
	missedExpiry = 8 * day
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

// tick publishes absences, and lets go of abandoned games.
func (l *Lobby) tick() {
	l.clock.read() // even with no games, or the quiet would be taken for a pause
	var expired, finished []*game
	for _, g := range l.all() {
		g.refresh()
		g.endLapsedOffers()
		if g.abandoned() && !l.leadsToRematch(g.current()) && g.expire() {
			expired = append(expired, g)
		} else if g.current().Status == Over {
			finished = append(finished, g)
		}
	}
	if extra := len(finished) - l.config.Limits.Games; extra > 0 {
		slices.SortFunc(finished, func(a, b *game) int { return a.current().wantedUntil().Compare(b.current().wantedUntil()) })
		expired = append(expired, slices.DeleteFunc(finished[:extra], func(g *game) bool { return !g.expire() })...)
	}
	if len(expired) == 0 {
		return
	}
	if err := l.config.Storage.Delete(idsOf(expired)...); err != nil {
		l.config.Report(err) // they come back after a restart, and expire again
	}
	l.forget(expired...)
}

// abandoned goes by absence and by age. Absence starts afresh when the lobby opens or
// wakes, so a game outlasts a restart. Age does not, so neither a lobby that runs only
// briefly nor a forgotten tab keeps a game for ever.
func (g *game) abandoned() bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	at, state := g.lobby.clock.read(), g.current()
	expiry, oldest := g.lobby.config.Limits.Expiry, day
	switch {
	case state.Status == Waiting:
		expiry = min(expiry, waitingExpiry)
	case state.Status == Playing:
		oldest = 14 * day
	case state.missedResult():
		expiry = max(expiry, missedExpiry)
	}
	lastSeen := at.resumed
	for _, seat := range g.seats {
		if lastSeen = latest(lastSeen, seat.lastSeen); seat.watchers > 0 {
			lastSeen = at.now
		}
	}
	return at.now.Sub(lastSeen) >= expiry || at.now.Sub(state.Changed()) >= max(oldest, expiry)
}

// missedResult reports whether the game has a result that one of its players was not there to see.
func (s *State) missedResult() bool { return s.saved.Missed && !s.NoResult }

// wantedUntil orders finished games for when there are too many.
func (s *State) wantedUntil() time.Time {
	if s.missedResult() {
		return s.Changed().Add(missedExpiry)
	}
	return s.Changed()
}

// leadsToRematch reports whether a player may still need this game to find the next one.
func (l *Lobby) leadsToRematch(state *State) bool {
	next := l.lookUp(state.Next())
	return next != nil && (next.current().Status != Over || next.current().missedResult())
}

// expire closes the game, unless it is in use or its record is not yet safe.
func (g *game) expire() bool {
	if !g.changing.TryLock() {
		return false
	}
	defer g.changing.Unlock()
	if g.gone != nil || g.unarchived() {
		return false
	}
	g.close(errExpired)
	return true
}

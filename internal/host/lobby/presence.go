package lobby

import (
	"time"

	"pig/model"
)

// How long a player with no watcher still shows as here.
const (
	watcherGrace = 2 * time.Second  // a reload
	requestGrace = 15 * time.Second // a program that asks now and then
)

// presence is what is known of whether a seat's player is here.
type presence struct {
	watchers int
	lastSeen time.Time
	grace    time.Duration
	// since is when the present visit began. It is zero until the player first shows their token.
	since time.Time
}

// expected is a player who has just taken a seat, or whose lobby has just
// opened: not yet away, but not known to be here either.
func expected(now time.Time) presence { return presence{lastSeen: now, grace: requestGrace} }

func (p *presence) away(now time.Time) bool {
	return p.watchers == 0 && now.Sub(p.lastSeen) >= p.grace
}

func (p *presence) here(now time.Time) bool { return !p.since.IsZero() && !p.away(now) }

func (p *presence) seenSince(moment time.Time) bool {
	return p.watchers > 0 || !p.since.IsZero() && !p.lastSeen.Before(moment)
}

func (p *presence) mark(now time.Time, grace time.Duration) {
	if !p.here(now) {
		p.since = now
	}
	p.lastSeen, p.grace = now, grace
}

// Attendance is the part of a state that changes with time alone. Its arrays are by seat.
type Attendance struct {
	Away   [model.MaxSeats]bool
	Claims [model.MaxSeats]Countdown

	attended bool // a player is here
	visited  bool // a player has been here since the lobby opened
}

// resetPresence starts afresh for a seat that changes hands.
func (g *game) resetPresence(seat model.Seat) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.seats[seat] = expected(g.lobby.clock.read().now)
	for _, w := range g.watchers {
		w.seated = w.seated && w.seat != seat
	}
}

// markPresent notes a request from seat's player, which the next refresh publishes.
func (g *game) markPresent(seat model.Seat) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.seats[seat].mark(g.lobby.clock.read().now, requestGrace)
}

// refresh publishes what the passing of time has changed.
func (g *game) refresh() {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.refreshLocked()
}

func (g *game) refreshLocked() {
	old := g.current()
	now := g.attendance(old)
	if now == old.Attendance {
		return
	}
	state := *old
	state.Attendance = now
	if now.Away == old.Away && now.Claims == old.Claims {
		g.state.Store(&state) // nothing that a watcher sees has changed
	} else {
		g.broadcast(&state)
	}
}

// attendance is called with g.mu held.
func (g *game) attendance(state *State) (a Attendance) {
	at := g.lobby.clock.read()
	for i, player := range state.saved.Players {
		if !player.isPerson() {
			continue
		}
		seat := &g.seats[i]
		a.Away[i] = seat.away(at.now)
		a.visited = a.visited || !seat.since.IsZero()
		if seat.here(at.now) {
			a.attended = true
			a.Claims[i] = g.countdown(state, model.Seat(i), at)
		}
	}
	return a
}

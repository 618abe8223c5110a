package lobby

import "pig/model"

// Attendance is the part of a state that changes with time alone. Its arrays are by seat.
type Attendance struct {
	Away   [model.MaxSeats]bool
	Claims [model.MaxSeats]Countdown

	attended bool // a player is here
	visited  bool // a player has been here since the lobby opened
}

// resetPresence starts afresh for a seat that changes hands. The lock keeps its last player's Sit from finishing afterwards.
func (g *game) resetPresence(seat model.Seat) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.audience.Reset(int(seat))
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
		if !isPerson(player) {
			continue
		}
		seat := g.audience.Presence(i)
		a.Away[i] = seat.Away(at.now)
		a.visited = a.visited || !seat.Since.IsZero()
		if seat.Here(at.now) {
			a.attended = true
			a.Claims[i] = g.countdown(state, model.Seat(i), at)
		}
	}
	return a
}

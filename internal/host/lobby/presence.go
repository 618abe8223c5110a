package lobby

import (
	"time"

	"pig/model"
)

// How long a player must wait before claiming the win.
const (
	ClaimAfterAbsence = 60 * time.Second
	ClaimAfterIdling  = 5 * time.Minute
)

// How long a player with no watcher still shows as here.
const (
	watcherGrace = 2 * time.Second  // a reload
	requestGrace = 15 * time.Second // a program that asks now and then
)

// presence is what is known of whether a seat's player is here.
type presence struct {
	watchers int
	seen     time.Time
	grace    time.Duration
}

func (p *presence) see(now time.Time, grace time.Duration) { p.seen, p.grace = now, grace }

func (p *presence) absence(now time.Time) time.Duration {
	if p.watchers > 0 {
		return 0
	}
	return now.Sub(p.seen)
}

// see notes a request from seat's player, which the next refresh tells of.
func (t *table) see(seat model.Seat) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.seats[seat].see(t.lobby.config.Now(), requestGrace)
}

// refresh tells of what the passing of time has changed.
func (t *table) refresh() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.refreshLocked()
}

func (t *table) refreshLocked() {
	old := t.current()
	if away, mayClaim := t.attendance(old); away != old.Away || mayClaim != old.MayClaim {
		state := *old
		state.Away, state.MayClaim = away, mayClaim
		t.publish(&state)
	}
}

// attendance works out who is away and who may claim. The caller holds t.mu.
func (t *table) attendance(state *State) (away, mayClaim [2]bool) {
	now := t.lobby.config.Now()
	claims := state.Status == Playing && t.lobby.ClaimsAllowed()
	stalled := now.Sub(t.moved) >= ClaimAfterIdling && !t.lobby.outOfMoves(state)
	for i, player := range state.saved.Players {
		seat, absence := model.Seat(i), t.seats[i].absence(now)
		away[seat] = player.Name != "" && absence >= t.seats[seat].grace
		mayClaim[seat.Other()] = claims && (absence >= ClaimAfterAbsence || stalled && state.Position.Current() == seat)
	}
	return away, mayClaim
}

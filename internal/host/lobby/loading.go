package lobby

import (
	"fmt"

	"pig/internal/host/room"
)

// An expired game stays on the disk, and is in memory only while it is in use.

// ticksToUnload is how long an unused one stays in memory. It counts ticks, so that a jump of the clock unloads no game in use.
const ticksToUnload = 20

// unloadIfUnused closes an expired game that nobody has asked for lately; Lobby.forget must follow.
func (g *game) unloadIfUnused() bool {
	if g.unusedTicks.Add(1) < ticksToUnload || !g.changing.TryLock() {
		return false
	}
	defer g.changing.Unlock()
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.gone != nil || g.audience.IsWatched() || !g.current().saved.Expired {
		return false
	}
	g.gone = room.ErrTryAgain
	return true
}

// fetch gives the game that has one of these exact codes, from the disk if need be. It is nil if none has, or several have.
func (l *Lobby) fetch(ids ...string) (*game, error) {
	if len(ids) == 0 {
		return nil, nil
	}
	if g := l.lookUp(ids[0]); g != nil && len(ids) == 1 {
		return g, nil
	}
	l.fetching.Lock()
	defer l.fetching.Unlock()
	found, err := l.config.Storage.Read(ids...)
	if err != nil {
		return nil, l.config.Report.ReadFailed(err)
	}
	if len(found) != 1 {
		return nil, nil
	}
	stored := found[0]
	l.mu.RLock()
	g, known := l.games[stored.ID]
	l.mu.RUnlock()
	if known { // it has just been fetched, or is being made
		return g, nil
	}
	g, err = l.loadGame(stored)
	if err != nil {
		return nil, errDamaged
	}
	g.startComputer()
	return g, nil
}

// loadGame brings a stored game into memory, or reports why it cannot be played.
func (l *Lobby) loadGame(stored Stored) (g *game, err error) {
	err = stored.Fault
	if err == nil {
		g, err = newGame(l, stored.Saved)
	}
	if err != nil {
		l.config.Report(fmt.Errorf("game %q is stored wrongly, and is left out: %w", stored.ID, err))
		return nil, err
	}
	if g.current().isOpen() {
		l.open.Force(stored.Address)
	}
	l.add(g)
	return g, nil
}

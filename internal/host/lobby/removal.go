package lobby

import (
	"errors"
	"slices"
	"strings"
	"time"

	"pig/model"
)

// Remove deletes any game, for the host. Its code must be exact, apart from case. A finished game's record stays.
func (l *Lobby) Remove(id string) error {
	id = strings.ToUpper(id)
	err := l.changeByID(id, func(g *game) error {
		if err := g.archive(); err != nil {
			return l.config.Report.WriteFailed(err)
		}
		return l.remove(errRemoved, g)
	})
	if !errors.Is(err, errDamaged) {
		return err
	}
	return l.config.Report.WriteFailed(l.config.Storage.Delete(id))
}

// Selection picks games for the host to remove.
type Selection func(*State) bool

// Everything selects every game.
func Everything(*State) bool { return true }

// Named selects the games with a player of this name, in either case.
func Named(name string) Selection {
	name = model.FoldName(name)
	return func(s *State) bool {
		return slices.ContainsFunc(s.saved.Players, func(p model.Player) bool { return isPerson(p) && model.FoldName(p.Name) == name })
	}
}

// From selects the games that were created from address.
func From(address string) Selection {
	return func(s *State) bool { return s.Address() == address }
}

// RemoveAll takes the selected waiting and running games out of the lobby, in one commit, and counts them.
func (l *Lobby) RemoveAll(selected Selection) (int, error) {
	chosen, unlock := l.lockAll(func(s *State) bool { return s.isOpen() && selected(s) })
	defer unlock()
	if err := l.remove(errRemoved, chosen...); err != nil {
		return 0, err
	}
	return len(chosen), nil
}

// RemoveClass deletes the games that a class arranged, and their records, and counts them.
func (l *Lobby) RemoveClass(class string) (int, error) {
	return l.removeStored(func(s *State) bool { return s.Class() == class }, func() ([]Stored, error) {
		games, err := l.config.Storage.OfClass(class)
		if err != nil {
			return nil, err
		}
		keys := make([]string, len(games))
		for i, game := range games {
			keys[i] = game.RecordKey()
		}
		return games, l.config.Unarchive(keys...)
	})
}

// removalBatch keeps one commit from holding the moves up for long.
const removalBatch = 2000

// RemoveExpired deletes some of the expired games that last changed before a time, and are of no
// class. It counts them: while that is not 0 there may be more. Their records stay.
func (l *Lobby) RemoveExpired(before time.Time) (int, error) {
	return l.removeStored(
		func(s *State) bool { return s.saved.Expired && s.Class() == "" && s.Changed().Before(before) },
		func() ([]Stored, error) { return l.config.Storage.ExpiredBefore(before, removalBatch) })
}

// removeStored deletes the games that list reads from the storage. inMemory must select
// those of them that are in memory: they are locked first, and closed afterwards.
func (l *Lobby) removeStored(inMemory Selection, list func() ([]Stored, error)) (int, error) {
	l.fetching.Lock()
	defer l.fetching.Unlock()
	loaded, unlock := l.lockAll(inMemory)
	defer unlock()
	games, err := list()
	ids := make([]string, len(games))
	for i, game := range games {
		ids[i] = game.ID
	}
	if err == nil && len(ids) > 0 {
		err = l.config.Storage.Delete(ids...)
	}
	if err != nil {
		return 0, l.config.Report.WriteFailed(err)
	}
	l.closeAll(errRemoved, slices.DeleteFunc(slices.Clone(loaded), func(g *game) bool { return !slices.Contains(ids, g.id) }))
	return len(ids), nil
}

// lockAll holds changing for each selected game in memory. Locks are taken in the list's order, so two removals cannot wait for each other.
func (l *Lobby) lockAll(selected Selection) (locked []*game, unlock func()) {
	for _, g := range l.all() {
		if !selected(g.current()) {
			continue
		}
		g.changing.Lock()
		if g.gone == nil && selected(g.current()) {
			locked = append(locked, g)
		} else {
			g.changing.Unlock()
		}
	}
	return locked, func() {
		for _, g := range locked {
			g.changing.Unlock()
		}
	}
}

// remove is called with each game's changing held.
func (l *Lobby) remove(why error, games ...*game) error {
	if len(games) == 0 {
		return nil
	}
	if err := l.config.Storage.Delete(idsOf(games)...); err != nil {
		return l.config.Report.WriteFailed(err)
	}
	l.closeAll(why, games)
	return nil
}

func (l *Lobby) closeAll(why error, games []*game) {
	for _, g := range games {
		g.close(why)
	}
	l.forget(games...)
}

func idsOf(games []*game) []string {
	ids := make([]string, len(games))
	for i, g := range games {
		ids[i] = g.id
	}
	return ids
}

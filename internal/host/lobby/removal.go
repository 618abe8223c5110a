package lobby

import (
	"slices"
	"strings"

	"pig/model"
)

// Remove takes any game out of the lobby, for the host. Its code must be exact, apart from case.
func (l *Lobby) Remove(id string) error {
	g := l.lookUp(strings.ToUpper(id))
	if g == nil {
		return errNoGame
	}
	_, err := g.change(func() error {
		if err := g.archive(); err != nil {
			return l.unsaved(err)
		}
		return l.remove(errRemoved, g)
	})
	return err
}

// Selection picks games for the host to remove.
type Selection func(*State) bool

// Everything selects every game.
func Everything(*State) bool { return true }

// Named selects the games with a player of this name, in either case.
func Named(name string) Selection {
	name, _ = model.CleanNameUpTo(name, len(name)) // what cannot be a name comes back empty, and selects nothing
	return func(s *State) bool {
		return slices.ContainsFunc(s.saved.Players, func(p Player) bool { return p.isPerson() && strings.EqualFold(p.Name, name) })
	}
}

// From selects the games that were created from address.
func From(address string) Selection {
	return func(s *State) bool { return s.Address() == address }
}

// RemoveAll takes the selected waiting and running games out of the lobby, in one commit, and counts them.
func (l *Lobby) RemoveAll(selected Selection) (int, error) {
	open := func(g *game) bool { state := g.current(); return state.Status != Over && selected(state) }
	var chosen []*game
	// Locks are taken in the list's order, so two removals cannot wait for each other.
	for _, g := range l.all() {
		if !open(g) {
			continue
		}
		g.changing.Lock()
		defer g.changing.Unlock()
		if g.gone == nil && open(g) {
			chosen = append(chosen, g)
		}
	}
	if err := l.remove(errRemoved, chosen...); err != nil {
		return 0, err
	}
	return len(chosen), nil
}

// remove is called with each game's changing held.
func (l *Lobby) remove(why error, games ...*game) error {
	if len(games) == 0 {
		return nil
	}
	if err := l.config.Storage.Delete(idsOf(games)...); err != nil {
		return l.unsaved(err)
	}
	for _, g := range games {
		g.close(why)
	}
	l.forget(games...)
	return nil
}

func idsOf(games []*game) []string {
	ids := make([]string, len(games))
	for i, g := range games {
		ids[i] = g.id
	}
	return ids
}

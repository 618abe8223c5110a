package lobby

import "slices"

// floodSize is how many unattended games from one address are taken for a runaway program's.
// Below that, a game is not evicted until its creator counts as away.
const floodSize = 100

// reserveCapacity counts a new game towards the limit. At the limit it evicts an unattended
// game, but never one by the same creator, so that a runaway program blocks only itself.
func (l *Lobby) reserveCapacity(newcomer Saved) error {
	full := l.open.Take(newcomer.Address)
	if full == nil {
		return nil
	}
	for _, g := range l.evictable(newcomer) {
		if done, err := l.evict(g, newcomer.Address); done {
			return err
		}
	}
	return full
}

// evict removes g and gives its place in the quota to address, unless g is in use.
func (l *Lobby) evict(g *game, address string) (done bool, err error) {
	if !g.changing.TryLock() {
		return false, nil
	}
	defer g.changing.Unlock()
	if g.gone != nil || !g.current().Unattended() {
		return false, nil
	}
	l.open.Force(address) // first, so that nobody else takes the place in between
	err = l.remove(errEvicted, g)
	if err != nil {
		l.open.Return(address)
	}
	return true, err
}

// evictable are the unattended games of the address that has the most of them, in the order in which to
// evict them: first those that nobody ever looked at, then those that someone left, each oldest first.
func (l *Lobby) evictable(newcomer Saved) []*game {
	address, counts := newcomer.Address, map[string]int{}
	unattended := slices.DeleteFunc(l.all(), func(g *game) bool { return !g.current().Unattended() || g.current().Class() != "" })
	if !l.open.UsedUp(address) {
		for _, g := range unattended {
			from := g.current().Address()
			counts[from]++
			if counts[from] > counts[address] {
				address = from
			}
		}
	}
	unattended = slices.DeleteFunc(unattended, func(g *game) bool { return g.current().Address() != address })
	var unvisited, left []*game
	own := 0
	for _, g := range unattended {
		switch state := g.current(); {
		case address == newcomer.Address && state.saved.Players[0].Name == newcomer.Players[0].Name:
			own++
		case len(unattended) < floodSize && !state.Away[0]:
		case state.visited:
			left = append(left, g)
		default:
			unvisited = append(unvisited, g)
		}
	}
	if own >= floodSize {
		return nil
	}
	return append(unvisited, left...)
}

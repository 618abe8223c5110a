package lobby

import "slices"

// flood is how many unattended games show that a program has run away. Until
// then, a creator who has not yet looked at a new game is only slow.
const flood = 100

// makeRoom counts a new game towards the limit. At the limit, an unattended game gives
// way to it, unless that is the same creator's: a runaway program only stops itself.
func (l *Lobby) makeRoom(newcomer Saved) error {
	full := l.open.Take(newcomer.Address)
	if full == nil {
		return nil
	}
	for _, g := range l.displaceable(newcomer) {
		if done, err := l.displace(g, newcomer.Address); done {
			return err
		}
	}
	return full
}

// displace hands g's room to address, unless g is in use.
func (l *Lobby) displace(g *game, address string) (done bool, err error) {
	if !g.changing.TryLock() {
		return false, nil
	}
	defer g.changing.Unlock()
	if g.gone != nil || !g.current().Unattended() {
		return false, nil
	}
	l.open.Force(address) // first, so that nobody else takes the room in between
	err = l.remove(errDisplaced, g)
	if err != nil {
		l.open.Return(address)
	}
	return true, err
}

// displaceable are the games that may give way, oldest first. They are all of the address that has
// the most unattended ones, and those that nobody ever looked at come before those that someone left.
func (l *Lobby) displaceable(newcomer Saved) []*game {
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
		case len(unattended) < flood && !state.Away[0]:
		case state.visited:
			left = append(left, g)
		default:
			unvisited = append(unvisited, g)
		}
	}
	if own >= flood {
		return nil
	}
	return append(unvisited, left...)
}

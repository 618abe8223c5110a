package lobby

import (
	"cmp"
	"slices"

	"pig/internal/host/room"
)

// find takes a code or a link as a person typed it. It gives a game only if the text
// can mean no other. Otherwise it says why the game has gone, or suggests an open one.
func (l *Lobby) find(text string) (*game, error) {
	if g := l.lookUp(text); g != nil {
		return g, nil
	}
	typed := room.Parse(text)
	ids := l.known(typed.Readings)
	if len(ids) == 0 {
		ids = l.known(typed.Meanings)
	}
	switch len(ids) {
	case 0:
		ids = typed.Meanings
	case 1:
		if why, gone := l.gone.Peek(ids[0]); gone {
			return nil, why
		}
	default:
		ids = nil
	}
	if g, err := l.fetch(ids...); g != nil || err != nil {
		return g, err
	}
	open := slices.DeleteFunc(l.all(), func(g *game) bool { return !g.current().isOpen() })
	return nil, cmp.Or(typed.DidYouMean("refusal.did_you_mean", idsOf(open)), errNoGame)
}

// known gives, once each, those of the codes whose games are in memory or have lately gone.
func (l *Lobby) known(ids []string) []string {
	l.mu.RLock()
	defer l.mu.RUnlock()
	ids = slices.Compact(slices.Sorted(slices.Values(ids)))
	return slices.DeleteFunc(ids, func(id string) bool { return l.games[id] == nil && !l.gone.Contains(id) })
}

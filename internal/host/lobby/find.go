package lobby

import (
	"slices"

	"pig/internal/host/room"
	"pig/internal/words"
)

// find takes a code or a link as a person typed it. It gives a game only if the text
// can mean no other, and otherwise tells a likely slip from a game known to be gone.
func (l *Lobby) find(typed string) (*game, error) {
	if g := l.lookUp(typed); g != nil {
		return g, nil
	}
	candidates := room.Readings(typed)
	switch meant := l.meantBy(candidates); len(meant) {
	case 0:
		if g, err := l.fetch(room.Meanings(candidates)...); g != nil || err != nil {
			return g, err
		}
	case 1:
		if why := l.whyGone(meant[0]); why != nil {
			return nil, why
		}
		if g, err := l.fetch(meant[0]); g != nil || err != nil {
			return g, err
		}
	}
	return nil, l.suggest(candidates)
}

// meantBy gives the codes, of games in memory or gone, that the candidates are or else look like.
func (l *Lobby) meantBy(candidates []string) []string {
	l.mu.RLock()
	defer l.mu.RUnlock()
	known := func(ids []string) []string {
		return slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return l.games[id] == nil && l.gone.why[id] == nil })
	}
	meant := known(candidates)
	if len(meant) == 0 {
		meant = known(room.Meanings(candidates))
	}
	slices.Sort(meant)
	return slices.Compact(meant)
}

func (l *Lobby) whyGone(id string) error {
	l.mu.RLock()
	defer l.mu.RUnlock()
	return l.gone.why[id]
}

// suggest is the refusal of a code that fits no game. It names an open game that is one slip away, if there is just one.
func (l *Lobby) suggest(candidates []string) error {
	near := slices.DeleteFunc(l.all(), func(g *game) bool {
		return !g.current().isOpen() || !slices.ContainsFunc(candidates, func(typed string) bool { return room.OneSlipFrom(typed, g.id) })
	})
	if len(near) == 1 {
		return refuse(Unknown, "refusal.did_you_mean", words.With{"code": near[0].id})
	}
	return errNoGame
}

const rememberedGone = 10000

// goneGames remembers why the latest games left the lobby.
type goneGames struct {
	why   map[string]error
	order []string
}

func (g *goneGames) add(id string, why error) {
	if g.why == nil {
		g.why = map[string]error{}
	}
	g.why[id], g.order = why, append(g.order, id)
	if len(g.order) > rememberedGone {
		delete(g.why, g.order[0])
		g.order = g.order[1:]
	}
}

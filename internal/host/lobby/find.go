package lobby

import (
	"slices"

	"pig/internal/host/shortcode"
	"pig/internal/words"
)

// find takes a code or a link as a person typed it. It gives a game only if the text
// can mean no other, and otherwise tells a likely slip from a game known to be gone.
func (l *Lobby) find(typed string) (*game, error) {
	if g := l.lookUp(typed); g != nil {
		return g, nil
	}
	candidates := shortcode.Readings(typed)
	if len(candidates) == 0 {
		return nil, errNoGame
	}
	l.mu.RLock()
	defer l.mu.RUnlock()
	meant := slices.DeleteFunc(slices.Clone(candidates), func(id string) bool { return l.games[id] == nil && l.gone.why[id] == nil })
	if len(meant) == 0 {
		meant = l.fitting(candidates, shortcode.LooksLike)
	}
	slices.Sort(meant)
	if meant = slices.Compact(meant); len(meant) == 1 {
		return l.games[meant[0]], l.gone.why[meant[0]]
	}
	near := slices.DeleteFunc(l.fitting(candidates, shortcode.OneSlipFrom), func(id string) bool {
		return l.games[id] == nil || l.games[id].current().Status == Over
	})
	if len(near) == 1 {
		return nil, refuse(Unknown, "refusal.did_you_mean", words.With{"code": near[0]})
	}
	return nil, errNoGame
}

// fitting gives the codes, of games present or gone, that fit any candidate. The caller holds l.mu.
func (l *Lobby) fitting(candidates []string, fits func(typed, code string) bool) (ids []string) {
	try := func(id string) {
		if slices.ContainsFunc(candidates, func(typed string) bool { return fits(typed, id) }) {
			ids = append(ids, id)
		}
	}
	for _, g := range l.order {
		try(g.id)
	}
	for _, id := range l.gone.order {
		try(id)
	}
	return ids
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

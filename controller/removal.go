package controller

import (
	"errors"
	"slices"

	"pig/internal/words"
	"pig/model"
)

// RemovalKind is what the games of a Removal have in common.
type RemovalKind int

// The kinds of removal.
const (
	RemoveGame RemovalKind = iota
	RemoveByName
	RemoveByAddress
	RemoveAll
)

// Removal is a set of games that the host can take out of the lobby.
type Removal struct {
	Kind RemovalKind
	// Value is the game's ID, the name or the address.
	Value string
	// Games is how many it covered when it was offered.
	Games int
}

func (r Removal) covers(game HostedGame) bool {
	switch r.Kind {
	case RemoveGame:
		return game.ID == r.Value
	case RemoveByName:
		return slices.ContainsFunc(game.Players(), func(name string) bool { return model.FoldName(name) == model.FoldName(r.Value) })
	case RemoveByAddress:
		return game.Address == r.Value
	default:
		return true
	}
}

// Removals are the ways to be rid of a game: alone first, and then with any others like it.
func (h *Host) Removals(game HostedGame) []Removal {
	offers := []Removal{{RemoveGame, game.ID, 1}}
	if _, ok := h.controller.services.Hosting.(HostingTools); !ok {
		return offers
	}
	var wider []Removal
	for _, name := range game.Players() {
		wider = append(wider, Removal{RemoveByName, name, 0})
	}
	for _, removal := range append(wider, Removal{RemoveByAddress, game.Address, 0}, Removal{RemoveAll, "", 0}) {
		for _, other := range h.state.Games {
			if removal.covers(other) {
				removal.Games++
			}
		}
		if removal.Games > 1 && (removal.Value != "" || removal.Kind == RemoveAll) {
			offers = append(offers, removal)
		}
	}
	return offers
}

// Remove carries out one of the Removals. The games end without a winner.
func (h *Host) Remove(removal Removal) {
	h.call(func(hosting Hosting) func() {
		err, show := removal.apply(hosting), h.read(hosting)
		return func() {
			show()
			if err != nil {
				h.controller.view.ShowNotice(words.Say("window.notice.not_removed", words.With{"cause": words.Cause(err), "count": removal.Games}))
			}
		}
	})
}

func (r Removal) apply(hosting Hosting) error {
	switch tools, ok := hosting.(HostingTools); {
	case r.Kind == RemoveGame:
		return hosting.Remove(r.Value)
	case !ok:
		return errors.ErrUnsupported
	case r.Kind == RemoveByName:
		return tools.RemoveByName(r.Value)
	case r.Kind == RemoveByAddress:
		return tools.RemoveByAddress(r.Value)
	default:
		return tools.RemoveAll()
	}
}

package lobby

import (
	"cmp"
	"maps"
	"slices"

	"pig/internal/host/room"
	"pig/model"
)

// Played is a game, and the seat that someone has in it. It says nothing of who is here.
type Played struct {
	*State
	Seat model.Seat
}

// GamesOf gives the games in which these tokens, by exact code, have a seat, the latest first. It
// reads them from the storage, so that a long list loads no game and marks nobody as here.
func (l *Lobby) GamesOf(tokens map[string]room.Token) ([]Played, error) {
	stored, err := l.config.Storage.Read(slices.Collect(maps.Keys(tokens))...)
	if err != nil {
		return nil, l.config.Report.ReadFailed(err)
	}
	var games []Played
	for _, found := range stored {
		g := &game{}
		if found.Fault != nil || g.replay(found.Saved) != nil { // its own page says that it is damaged
			continue
		}
		state := g.stateOf(&found.Saved)
		if seat, seated := state.seatOf(tokens[found.ID]); seated {
			games = append(games, Played{state, seat})
		}
	}
	slices.SortStableFunc(games, func(a, b Played) int {
		return cmp.Or(b.Changed().Compare(a.Changed()), cmp.Compare(b.saved.Number, a.saved.Number))
	})
	return games, nil
}

package room

import (
	"slices"
	"time"

	"pig/model"
)

// Invitation is what the host hands out.
type Invitation struct {
	// Pages are the lobby's URLs, the likeliest to reach other devices first.
	Pages []string
	// LocalPage is the lobby's URL for the host's own browser.
	LocalPage string
	// Records are the Pig server's addresses, as HOST:PORT.
	Records []string
	// Note says what is not as usual, such as another port, or no network.
	Note string
}

// HostedClass is one row of the host's list of classes.
type HostedClass struct {
	ID     string
	Day    time.Time
	Pupils int
	Ended  bool
}

// HostedGame is one row of the host's list of games.
type HostedGame struct {
	ID string
	// Players are by seat. A free seat has no name.
	Players model.Players
	Scores  []int
	Goal    int
	Waiting bool // for more players
	// Address is where the game was created from; empty if that is not known.
	Address string
}

// Names are of those who have a seat.
func (g HostedGame) Names() []string {
	return slices.DeleteFunc(g.Players.Names(), func(name string) bool { return name == "" })
}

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

// Covers reports whether the removal takes game.
func (r Removal) Covers(game HostedGame) bool {
	switch r.Kind {
	case RemoveGame:
		return game.ID == r.Value
	case RemoveByName:
		return slices.ContainsFunc(game.Names(), func(name string) bool { return model.FoldName(name) == model.FoldName(r.Value) })
	case RemoveByAddress:
		return game.Address == r.Value
	default:
		return true
	}
}

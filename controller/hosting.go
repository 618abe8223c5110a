package controller

import (
	"slices"
	"time"

	"pig/model"
)

// Hosting runs the lobby and a Pig server for others on the network.
// Its calls may wait, so Host makes them in the background.
type Hosting interface {
	// Start begins to listen beyond this computer.
	Start() (Invitation, error)
	// Stop ends the listening. Games under way go on at the next Start.
	Stop()
	// Games lists the waiting and running games.
	Games() []HostedGame
	// Remove takes a game out of the lobby.
	Remove(id string) error
	// AllowClaims sets whether a player may claim the win from an absent opponent.
	AllowClaims(allow bool)
	// Classes lists all of them, the latest first.
	Classes() ([]HostedClass, error)
	// TeacherPage is a URL that opens a class as its teacher.
	TeacherPage(id string) (string, error)
	// Delete deletes the class or the game with this code. kept is the folder of a class's files that someone has changed, if any.
	Delete(code string) (kept string, err error)
}

// HostedClass is one row of the host's list of classes.
type HostedClass struct {
	ID     string
	Day    time.Time
	Pupils int
	Ended  bool
}

// HostingTools is what a Hosting may offer besides. Its calls may wait too.
type HostingTools interface {
	// Invitation is the present one: a computer can change its network while it hosts.
	Invitation() Invitation
	// RemoveByName removes every listed game that has a player of that name.
	RemoveByName(name string) error
	// RemoveByAddress removes every listed game that was created from that address.
	RemoveByAddress(address string) error
	// RemoveAll removes every listed game.
	RemoveAll() error
	// StartPrivate serves this computer alone, unless the network is served already, and gives the URL of a game against the computer.
	StartPrivate() (page string, err error)
}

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

// HostedGame is one row of the host's list.
type HostedGame struct {
	ID      string
	Names   [2]string
	Scores  [2]int
	Goal    int
	Waiting bool // for a second player
	// Address is where the game was created from; empty if that is not known.
	Address string
	// ExtraSeats counts the seats beyond two, which MoreNames and MoreScores are for.
	ExtraSeats int
	MoreNames  [model.MaxSeats - model.MinSeats]string
	MoreScores [model.MaxSeats - model.MinSeats]int
}

// Players are the names of those who have a seat.
func (g HostedGame) Players() []string {
	return slices.DeleteFunc(slices.Concat(g.Names[:], g.MoreNames[:]), func(name string) bool { return name == "" })
}

// Package netlog is the record of a game: its text format, its sender, and the
// Pig server that checks and stores it. docs/records.md describes all three.
//
// The work is done in internal/format, send, server and folder. The types here
// wrap theirs, since an alias would move a released name to another package.
package netlog

import (
	"time"

	"pig/internal/textfile"
	"pig/model"
	"pig/netlog/internal/format"
)

// Game is a record with what a file says about it.
type Game struct {
	Record model.Record
	// Names are by seat, and empty where the file gives none. They are the
	// writer's own text: see Printable.
	Names [2]string
	// Seed and Hash are empty where the file gives none.
	Seed model.Seed
	Hash string
	// Sender is the address in a stored file's name, "lobby" for a lobby game, or empty.
	Sender string
	// Source is the file, and Line the line of it where the game starts.
	Source string
	Line   int

	// MoreNames carries Names on, from seat 2.
	MoreNames [model.MaxSeats - 2]string
	// Computers marks the seats that the file says computers had. Most files do not say.
	Computers [model.MaxSeats]bool
	// IDs are the lobby's lasting ones for the people, by seat, and Code is the game's there.
	IDs  [model.MaxSeats]string
	Code string
	// Stored is the local time in a stored file's name, or zero.
	Stored time.Time
}

// AllNames has a name for each seat, empty where there is none.
func (g Game) AllNames() []string { return format.Game(g).AllNames() }

// CheckNames reports the first name that did not survive its file's encoding, if there is one.
func (g Game) CheckNames() error { return format.Game(g).CheckNames() }

// SetPlayer says who has a seat.
func (g *Game) SetPlayer(seat model.Seat, name string, computer bool) {
	(*format.Game)(g).SetName(seat, name)
	g.Computers[seat] = computer
}

// Export is the game as a file: "# key: value" lines, the moves, and DONE.
// Read gives the same game back, also from exports joined end to end. A seed
// is written with its hash; with no seed, the hash alone is written, if there is one.
func Export(g Game) ([]byte, error) { return format.Export(format.Game(g)) }

// Describe tells how a game stands: "80 moves, 65 to 101, player 1 won".
func Describe(replay model.Replay) string { return format.Describe(replay) }

// DescribeRules is the rules as a "# goal:" line has them: "100", or "100, two-dice, 3 seats, head starts 0 20 0".
func DescribeRules(rules model.Rules) string { return format.DescribeRules(rules) }

// Printable escapes whatever in text could steer a terminal or break a line.
func Printable(text string) string { return textfile.Printable(text) }

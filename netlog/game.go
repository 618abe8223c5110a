// Package netlog is the record of a game: its text format, its sender, and the
// Pig server that checks and stores it. docs/records.md describes all three.
//
// The work is done in internal/format, send, server and folder. The types here
// wrap theirs, since an alias would move a released name to another package.
package netlog

import (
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
}

// Export is the game as a file: "# key: value" lines, the moves, and DONE.
// Read gives the same game back, also from exports joined end to end. A seed
// is written with its hash; with no seed, the hash alone is written, if there is one.
func Export(g Game) ([]byte, error) { return format.Export(format.Game(g)) }

// Describe tells how a game stands: "80 moves, 65 to 101, player 1 won".
func Describe(replay model.Replay) string { return format.Describe(replay) }

// Printable escapes whatever in text could steer a terminal or break a line.
func Printable(text string) string { return format.Printable(text) }

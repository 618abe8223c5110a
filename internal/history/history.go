// Package history is the window's games as they are kept: whole, summed up, and with what became of their records.
package history

import (
	"time"

	"pig/internal/words"
	"pig/model"
	"pig/netlog/record"
)

// Key names a game from before it is first saved. It is random.
type Key string

// Game is all that it takes to go on with a game, review it or export it.
type Game struct {
	model.Match
	Key Key
	// Number is the game's short name in History and for export; 0 until it is stored.
	Number  int64
	Started time.Time
	Ended   time.Time // zero while unfinished
	// Helped marks a game in which the coach was used.
	Helped bool
}

// IsTrial reports whether the game began at a chosen position. Such a game is never stored or sent.
func (g Game) IsTrial() bool { return g.SetUp }

// IsForServer reports whether it is the game that every Pig server knows: one person, in the first seat, against the computer by the usual rules.
func (g Game) IsForServer() bool {
	seat, isSolo := g.Players.Solo()
	return isSolo && seat == 0 && !g.IsTrial() && g.Rules == model.Rules{Goal: model.DefaultGoal}
}

// Export writes the game as a record. The seed stays secret until the game is over.
func (g Game) Export() ([]byte, error) {
	if g.IsTrial() {
		return nil, words.New("map.trial_has_no_record")
	}
	exported := record.Game{Match: g.Match, Hash: g.Seed.Hash(), Helped: g.Helped}
	exported.Seed = g.OpenSeed()
	return record.Export(exported)
}

// Reader reads the games played so far. Its calls wait for the disk and see every earlier write.
type Reader interface {
	// Overview sums up every game that has a move, the newest first.
	Overview() ([]Summary, error)
	// Game loads one game whole.
	Game(key Key) (Game, error)
}

// Summary is one row of History.
type Summary struct {
	Key     Key
	Number  int64
	Started time.Time
	Helped  bool
	Rules   model.Rules
	Players model.Players
	model.Result
	Assessment
	Delivery Delivery
}

// Summary has neither an assessment nor a delivery. The error is why the game breaks the rules.
func (g Game) Summary() (Summary, error) {
	result, err := g.Result()
	return Summary{Key: g.Key, Number: g.Number, Started: g.Started, Helped: g.Helped, Rules: g.Rules, Players: g.Players, Result: result}, err
}

// Assessment is how well a finished game of two was played. It is zero until that has been worked out.
type Assessment struct {
	Assessed bool
	// Errors is the win chance that seat 0 gave away by its choices.
	Errors float64
	// PerfectChance is that of perfect play in the person's place, if they played one computer.
	PerfectChance float64
	// Choices are by seat.
	Choices [model.MinSeats]Choices
}

// Choices are the sums behind one seat's accuracy in a game.
type Choices struct {
	Decisions int
	// Stake is the win chance that hung on the decisions. The other three are what was given away of it, by kind of error.
	Stake, HeldEarly, RolledLong, Endgame float64
}

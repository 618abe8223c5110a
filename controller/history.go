package controller

import (
	"slices"
	"time"

	"pig/model"
)

// GameKey names a game from before it is first saved. It is random.
type GameKey string

// SavedGame is all that it takes to go on with a game, review it or export it.
type SavedGame struct {
	Key GameKey
	// Number is the game's short name in History and for export; 0 until it is stored.
	Number  int64
	Started time.Time
	Ended   time.Time // zero while unfinished
	Names   [2]string
	// Opponent is the computer's strategy in a game of one against one, and else Friend.
	Opponent string
	Seed     model.Seed
	Record   model.Record
	// Helped marks a game in which the coach was used.
	Helped bool
	// Seating, where it is not zero, stands for Names and Opponent. Players reads either.
	Seating Seating
}

func (g SavedGame) follows(setup Setup) bool {
	return slices.Equal(seatsOf(g.Players()), setup.Seats()) && g.Record.Rules == setup.Rules() && g.Record.First == setup.First
}

// OpenSeed is the seed once the game is over. Until then it is secret, and this is empty.
func (g SavedGame) OpenSeed() model.Seed {
	replay, err := g.Record.Replay()
	if _, over := replay.Winner(); err != nil || !over {
		return ""
	}
	return g.Seed
}

// Friend is the opponent who is a second person at the same computer.
const Friend = "friend"

// Saver keeps the games that this window plays. Its writes return at once and
// happen in order, so that the window never waits for a disk.
type Saver interface {
	// Save stores an unfinished game, which this window then owns.
	Save(game SavedGame)
	// Finish stores a finished game and, unless to is nil, its place in the outbox, in one transaction.
	Finish(game SavedGame, to *Destination)
	// Shelve gives a game up: History offers to continue it, but no launch
	// resumes it. A game without moves is dropped.
	Shelve(key GameKey)
	// ClaimInterrupted takes the latest game that a quit or a crash broke off
	// and that no open window owns.
	ClaimInterrupted() (game SavedGame, found bool)
	// Claim takes an unfinished game, or says why this window cannot have it.
	// It may wait for the disk.
	Claim(key GameKey) (SavedGame, error)
	// Unsaved gives the games with a move that could not be written. It waits a moment at most.
	Unsaved() []SavedGame
}

// History reads the games played so far. Its calls wait for the disk and see every earlier write.
type History interface {
	// Overview sums up every game that has a move.
	Overview() (Overview, error)
	// Game loads one game whole.
	Game(key GameKey) (SavedGame, error)
}

// Overview is what the History screen shows.
type Overview struct {
	Games []GameSummary // newest first
}

// GameSummary is one row of History.
type GameSummary struct {
	Key      GameKey
	Number   int64
	Started  time.Time
	Names    [2]string
	Opponent string
	Goal     int
	Scores   [2]int
	Moves    int
	Finished bool
	Winner   model.Seat // if Finished
	Helped   bool
	// Errors is the win chance that seat 0 gave away by its choices, if Assessed.
	Errors   float64
	Assessed bool
	Delivery Delivery

	// Goal, Scores, Names and Opponent are all there is to the plain game. These cover any.
	Rules     model.Rules
	AllScores [model.MaxSeats]int
	Seating   Seating
	// Choices are by seat. They are zero until the game is assessed, and with more than two seats.
	Choices [2]Choices
	// PerfectChance is that of perfect play in the person's place against the one computer, once the game is assessed.
	PerfectChance float64
	// Faces counts the first two seats' rolls; index 0 is the face 1.
	Faces [2][model.Sides]int32
}

// Choices are the sums behind one seat's accuracy in a game.
type Choices struct {
	Decisions int
	// Stake is the win chance that hung on the decisions. The other three are what was given away of it, by kind of error.
	Stake, HeldEarly, RolledLong, Endgame float64
}

// History is for work that reads many games, away from the game's goroutine.
func (c *Controller) History() History { return c.services.History }

// ReadHistory reads the overview in the background, and then calls done.
func (c *Controller) ReadHistory(done func(Overview, error)) {
	c.background(func() func() {
		overview, err := c.services.History.Overview()
		return func() { done(overview, err) }
	})
}

package controller

import (
	"time"

	"pig/ai"
	"pig/internal/clips"
	"pig/internal/desktop/settings"
	"pig/internal/history"
	"pig/internal/host/room"
	"pig/internal/learn"
	"pig/internal/words"
	"pig/netlog/record"
)

// Services are the world outside the controller. Tests give it stand-ins.
type Services struct {
	Clock    Clock
	Settings SettingsFile
	Saver    Saver
	Outbox   Outbox
	History  GameList
	Notebook learn.Notebook
	Profiles history.Profiles
	Lobby    Lobby
	// PlaySound returns at once.
	PlaySound func(clips.Sound)
	// ReduceMotion is set if the whole desktop asks for that.
	ReduceMotion bool

	// These may wait.

	// ReadRecords reads a file, or a folder of them. A folder's good games come beside the error that names its bad files.
	ReadRecords func(path string) ([]record.Game, error)
	// RecordsFolder is where this computer's Pig server keeps its records, created if need be.
	RecordsFolder func() (string, error)
	// OpenOutside hands a folder's path, or a web address, to the system.
	OpenOutside func(target string) error
	// ProbeServer tries a Pig server without sending a game, and says what it found.
	ProbeServer func(server string) (found bool, news words.Message)
}

// Clock is time and threads: real ones in the window, a hand-driven queue in tests.
type Clock interface {
	ai.Clock
	Now() time.Time
}

// GameList is the games played so far.
type GameList interface {
	history.Reader
	// Latest is the start of the Overview, from so many stored games.
	Latest(most int) ([]history.Summary, error)
}

// SettingsFile keeps the settings between runs.
type SettingsFile interface {
	Load() settings.Settings
	// Update applies change to the stored settings, later and on any goroutine.
	Update(change func(*settings.Settings))
}

// Saver keeps the games that this window plays. Its writes return at once and
// happen in order, so that the window never waits for a disk.
type Saver interface {
	// Save stores an unfinished game, which this window then owns.
	Save(game history.Game)
	// Finish stores a finished game and, unless to is nil, its place in the outbox, in one transaction.
	Finish(game history.Game, to *history.Destination)
	// Shelve gives a game up: History offers to continue it, but no launch
	// resumes it. A game without moves is dropped.
	Shelve(key history.Key)
	// ClaimInterrupted takes the latest game that a quit or a crash broke off
	// and that no open window owns.
	ClaimInterrupted() (game history.Game, found bool)
	// Claim takes an unfinished game, or says why this window cannot have it.
	// It may wait for the disk.
	Claim(key history.Key) (history.Game, error)
	// Unsaved gives the games with a move that could not be written. It waits a moment at most.
	Unsaved() []history.Game
}

// Outbox sends the records that Saver.Finish queued. No call blocks.
type Outbox interface {
	// Watch has changed called, on any goroutine, whenever a delivery changes.
	Watch(changed func(history.Delivery))
	// Retry tries a waiting, refused or unconfirmed record again now.
	Retry(key history.Key)
	// Redirect sends every waiting record to another server instead.
	Redirect(to history.Destination)
	// Send has a finished game's record go to a server, wherever it has been before.
	Send(key history.Key, to history.Destination)
	// SendNames sets whether a record carries its player's name.
	SendNames(send bool)
}

// Lobby runs the lobby and a Pig server for others on the network. Its calls may wait.
type Lobby interface {
	// Start begins to listen beyond this computer.
	Start() (room.Invitation, error)
	// StartPrivate serves this computer alone, unless the network is served already, and gives the URL of a game against the computer.
	StartPrivate() (page string, err error)
	// Stop ends the listening. Games under way go on at the next Start.
	Stop()
	// Invitation is the present one: a computer can change its network while it hosts.
	Invitation() room.Invitation
	// Games lists the waiting and running games.
	Games() []room.HostedGame
	// Remove takes games out of the lobby.
	Remove(room.Removal) error
	// AllowClaims sets whether a player may claim the win from an absent opponent.
	AllowClaims(allow bool)
	// Classes lists all of them, the latest first.
	Classes() ([]room.HostedClass, error)
	// TeacherPage is a URL that opens a class as its teacher.
	TeacherPage(id string) (string, error)
	// Delete deletes the class or the game with this code. kept is the folder of a class's files that someone has changed, if any.
	Delete(code string) (kept string, err error)
}

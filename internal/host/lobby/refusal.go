package lobby

import "pig/internal/words"

// RefusalError is a request that changed nothing, with the message that tells a player why.
type RefusalError struct {
	Kind Kind
	words.Message
}

// Kind is why a request was refused.
type Kind int

// The kinds of refusal.
const (
	Invalid  Kind = iota // wrong in itself
	Unknown              // no such game
	Stranger             // the token is of no seat, or not of one that may do this
	Conflict             // not as the game stands
	Reused               // the retry key belongs to another request
	Full                 // over a limit, for now
	Unsaved              // the storage failed
)

func refuse(kind Kind, id string, with ...words.With) *RefusalError {
	return &RefusalError{Kind: kind, Message: words.New(id, with...)}
}

// invalid passes on what the model has against a name or some rules.
func invalid(cause error) error { return &RefusalError{Kind: Invalid, Message: words.Of(cause)} }

var (
	errNoGame   = refuse(Unknown, "refusal.no_game")
	errStranger = refuse(Stranger, "refusal.stranger")
	errUnsaved  = refuse(Unsaved, "refusal.unsaved")
	errDamaged  = refuse(Unknown, "refusal.game_damaged")
	// errUnloaded is for a request that held a game just as it left memory.
	errUnloaded = refuse(Unsaved, "refusal.try_again")
)

// The ways that a game leaves the lobby.
var (
	errCancelled = refuse(Unknown, "gone.cancelled")
	errRemoved   = refuse(Unknown, "gone.removed")
	errExpired   = refuse(Unknown, "gone.expired")
	errDisplaced = refuse(Unknown, "gone.displaced")
)

// unsaved tells the host the cause, which may name files, and the player only the outcome.
func (l *Lobby) unsaved(cause error) error {
	l.config.Report(cause)
	return errUnsaved
}

// unread is unsaved for a failure to read.
func (l *Lobby) unread(cause error) error {
	l.config.Report(cause)
	return refuse(Unsaved, "refusal.unread")
}

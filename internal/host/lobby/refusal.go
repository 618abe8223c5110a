package lobby

import "fmt"

// RefusalError is a request that changed nothing, with words that a player can read.
type RefusalError struct {
	Kind    Kind
	Message string
}

func (r *RefusalError) Error() string { return r.Message }

// Kind is why a request was refused.
type Kind int

// The kinds of refusal.
const (
	Invalid  Kind = iota // wrong in itself
	Unknown              // no such game
	Stranger             // the token is of neither seat
	Conflict             // not as the game stands
	Full                 // over a limit, for now
	Unsaved              // the storage failed
)

func refuse(kind Kind, format string, args ...any) *RefusalError {
	return &RefusalError{Kind: kind, Message: fmt.Sprintf(format, args...)}
}

var (
	errNoGame   = refuse(Unknown, "There is no game with that code. It may have been cancelled, removed or abandoned.")
	errStranger = refuse(Stranger, "That token belongs to neither player of this game.")
	errWaiting  = refuse(Conflict, "The game has not started: it is waiting for a second player.")
	errOver     = refuse(Conflict, "The game is over.")
)

// unsaved tells the host the cause, which may name files, and the player only the outcome.
func (l *Lobby) unsaved(cause error) error {
	l.config.Report(cause)
	return refuse(Unsaved, "The server could not save that, so nothing has changed. Try again, or tell the host.")
}

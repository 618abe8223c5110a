package room

import "pig/internal/words"

// RefusalError is a request that changed nothing, with the message that tells its sender why.
type RefusalError struct {
	Kind Kind
	words.Message
}

// Kind is why a request was refused.
type Kind int

// The kinds of refusal.
const (
	Invalid     Kind = iota // wrong in itself
	NotFound                // no such game, class or pupil
	Forbidden               // the token is nobody's, or its holder may not do this
	Conflict                // not possible as things stand
	KeyReused               // the retry key belongs to another request
	Full                    // over a limit, for now
	Unavailable             // the storage failed, or the request should be repeated
)

// Refuse makes a refusal with a message of the catalogue.
func Refuse(kind Kind, id string, with ...words.With) error {
	return &RefusalError{Kind: kind, Message: words.New(id, with...)}
}

// RefuseFor makes a refusal with the message of another error, such as the model's.
func RefuseFor(kind Kind, cause error) error {
	return &RefusalError{Kind: kind, Message: words.Of(cause)}
}

// Most is the values of a message that names a limit.
func Most(limit int) words.With { return words.With{"most": limit} }

var (
	// ErrKeyReused is a retry key that came before with another name or other rules.
	ErrKeyReused = Refuse(KeyReused, "refusal.key_reused")
	// ErrTryAgain is for a request that got hold of a game or a class just as that left memory.
	ErrTryAgain = Refuse(Unavailable, "refusal.try_again")
)

// Reporter tells the host of a fault. A fault may name files, so a client is told only the outcome.
type Reporter func(error)

// WriteFailed reports err, and gives the refusal for the client. It is nil if err is.
func (r Reporter) WriteFailed(err error) error { return r.refuse(err, "refusal.unsaved") }

// ReadFailed is WriteFailed for a failure to read.
func (r Reporter) ReadFailed(err error) error { return r.refuse(err, "refusal.unread") }

func (r Reporter) refuse(err error, id string) error {
	if err == nil {
		return nil
	}
	r(err)
	return Refuse(Unavailable, id)
}

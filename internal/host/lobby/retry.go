package lobby

import (
	"encoding/base32"
	"fmt"
	"slices"
	"sync"

	"pig/model"
)

// RetryKey is a secret that a client makes up for one create or join. Asking
// again with it gives the same seat, so a lost answer locks nobody out.
type RetryKey string

var errKeyReused = refuse(Reused, "refusal.key_reused")

// Hash is what is kept of the key.
func (k RetryKey) Hash() TokenHash { return Token("key:" + k).Hash() }

// Token is derived, so that it can be given again though only its hash is stored.
func (k RetryKey) Token(seed model.Seed, seat model.Seat) Token {
	sum := Token(fmt.Sprintf("token:%s:%d:%s", seed, seat, k)).Hash()
	return Token(base32.StdEncoding.WithPadding(base32.NoPadding).EncodeToString(sum[:16]))
}

// player is the applicant in a seat, with the token that proves it.
func (a Applicant) player(seed model.Seed, seat model.Seat) (Player, Token) {
	player, token := Player{Name: a.Name, ID: PersonID(a.Device, a.Name)}, NewToken()
	if a.Key != "" {
		player.KeyHash, token = a.Key.Hash(), a.Key.Token(seed, seat)
	}
	player.TokenHash = token.Hash()
	return player, token
}

// ticketAgain checks the name too: two pupils' programs may well both use the key "1".
func (s *State) ticketAgain(seat model.Seat, who Applicant) (Ticket, error) {
	if s.saved.Players[seat].Name != who.Name {
		return Ticket{}, errKeyReused
	}
	return Ticket{ID: s.ID(), Seat: seat, Token: who.Key.Token(s.saved.Seed, seat)}, nil
}

// createdWith is nil if no game that has yet to expire was created with key.
func (l *Lobby) createdWith(key RetryKey) *State {
	l.mu.RLock()
	defer l.mu.RUnlock()
	if g := l.byKey[key.Hash()]; g != nil && !g.current().saved.Shelved {
		return g.current()
	}
	return nil
}

func (s *State) joinedWith(key RetryKey) (model.Seat, bool) {
	hash := key.Hash()
	at := slices.IndexFunc(s.saved.Players[1:], func(p Player) bool { return p.KeyHash == hash })
	return model.Seat(at + 1), at >= 0
}

// keyLocks make a repeated create wait for the first, which may still be on its way to the disk.
type keyLocks struct {
	held sync.Map // RetryKey to a channel that is closed on release
}

func (k *keyLocks) lock(key RetryKey) (unlock func()) {
	released := make(chan struct{})
	for {
		other, taken := k.held.LoadOrStore(key, released)
		if !taken {
			return func() { k.held.Delete(key); close(released) }
		}
		<-other.(chan struct{})
	}
}

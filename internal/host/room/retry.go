package room

import (
	"encoding/base32"
	"fmt"
	"sync"

	"pig/model"
)

// RetryKey is a secret that a client makes up for one create or join. Asking
// again with it gives the same place, so a lost answer locks nobody out.
type RetryKey string

// Hash is what the server keeps of the key.
func (k RetryKey) Hash() Hash { return Token("key:" + k).Hash() }

// Token is derived from the key, the room's secret and the place's number, so that it can be given again though only its hash is stored.
func (k RetryKey) Token(secret model.Seed, place int) Token {
	sum := Token(fmt.Sprintf("token:%s:%d:%s", secret, place, k)).Hash()
	return Token(base32.StdEncoding.WithPadding(base32.NoPadding).EncodeToString(sum[:16]))
}

// KeyLocks make a repeated request wait for the first, which may still be on its way to the disk.
type KeyLocks struct {
	held sync.Map // RetryKey to a channel that is closed on release
}

// Lock waits until nobody else holds key.
func (k *KeyLocks) Lock(key RetryKey) (unlock func()) {
	released := make(chan struct{})
	for {
		other, taken := k.held.LoadOrStore(key, released)
		if !taken {
			return func() { k.held.Delete(key); close(released) }
		}
		<-other.(chan struct{})
	}
}

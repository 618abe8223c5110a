package room

import (
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/hex"
	"fmt"
)

// Token is the secret that proves a place in a game or a class. Only its holder ever has it.
type Token string

// NewToken draws 128 secret bits.
func NewToken() Token { return Token(rand.Text()) }

// Hash needs no salt, since a token is too random to be guessed.
func (t Token) Hash() Hash { return sha256.Sum256([]byte(t)) }

// Matches reports whether this is the token that hash was made from.
func (t Token) Matches(hash Hash) bool {
	hashed := t.Hash()
	return t != "" && subtle.ConstantTimeCompare(hashed[:], hash[:]) == 1
}

// Hash is what the server keeps of a token or a retry key.
type Hash [sha256.Size]byte

// MarshalText gives hex, which is how a hash is stored in JSON.
func (h Hash) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, h[:]), nil }

// UnmarshalText reads what MarshalText wrote.
func (h *Hash) UnmarshalText(text []byte) error {
	if hex.DecodedLen(len(text)) != len(h) {
		return fmt.Errorf("a hash has %d digits, not %d", hex.EncodedLen(len(h)), len(text))
	}
	_, err := hex.Decode(h[:], text)
	return err
}

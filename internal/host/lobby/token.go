package lobby

import (
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"math/big"
)

// Token is the secret that proves a seat. Only its player ever has it.
type Token string

// TokenHash is what the lobby keeps of a token.
type TokenHash [sha256.Size]byte

// NewToken draws 128 secret bits.
func NewToken() Token { return Token(rand.Text()) }

// Hash needs no salt, since a token is too random to be guessed.
func (t Token) Hash() TokenHash { return sha256.Sum256([]byte(t)) }

// Matches reports whether this is the token that hash was made from.
func (t Token) Matches(hash TokenHash) bool {
	hashed := t.Hash()
	return t != "" && subtle.ConstantTimeCompare(hashed[:], hash[:]) == 1
}

func draw(choices int) int {
	n, _ := rand.Int(rand.Reader, big.NewInt(int64(choices))) // the system's source never fails
	return int(n.Int64())
}

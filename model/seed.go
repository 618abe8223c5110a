package model

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"strconv"
)

// Seed fixes every roll of a game before it starts. Its hash is shown during
// play and the seed afterwards, so anyone can check that the dice were not changed.
type Seed string

// NewSeed draws 128 secret bits, written in hex.
func NewSeed() Seed {
	var bits [16]byte
	rand.Read(bits[:])
	return Seed(hex.EncodeToString(bits[:]))
}

// Hash is the SHA-256 of the seed, in hex.
func (s Seed) Hash() string {
	sum := sha256.Sum256([]byte(s))
	return hex.EncodeToString(sum[:])
}

// Face is roll number n of the game, counted from 1 over all players, with a die of so many sides.
func (s Seed) Face(n, sides int) Face {
	fairBytes := FairBytes(sides)
	// Hashing again is for 32 high bytes in a row, a chance below 1 in 2^120.
	for sum := sha256.Sum256([]byte(string(s) + ":" + strconv.Itoa(n))); ; sum = sha256.Sum256(sum[:]) {
		for _, b := range sum {
			if int(b) < fairBytes {
				return Face(int(b)%sides) + 1
			}
		}
	}
}

// FairBytes is the largest multiple of sides up to 256. Bytes from there on would favour the low faces, and are passed over.
func FairBytes(sides int) int { return 256 - 256%sides }

// Throw is the next throw of a variant's dice, once rolled single dice have been rolled in the game.
func (s Seed) Throw(variant Variant, rolled int) Move {
	move := Move{count: variant.Count()}
	for i := range move.count {
		move.faces[i] = s.Face(rolled+i+1, variant.Sides())
	}
	return move
}

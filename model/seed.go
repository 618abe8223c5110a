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

// Face is roll number n of the game, counted from 1 over both players.
func (s Seed) Face(n int) Face {
	// 252 is the largest multiple of six in a byte: higher bytes would favour 1 to 4.
	const fairBytes = 256 / Sides * Sides
	// Hashing again is for 32 high bytes in a row, a chance of 1 in 2^192.
	for sum := sha256.Sum256([]byte(string(s) + ":" + strconv.Itoa(n))); ; sum = sha256.Sum256(sum[:]) {
		for _, b := range sum {
			if b < fairBytes {
				return Face(b%Sides) + 1
			}
		}
	}
}

// Throw is the next throw of dice, once rolled single dice have been rolled in the game.
func (s Seed) Throw(dice Dice, rolled int) Move {
	move := Move{roll: true, dice: dice}
	for i := range dice.Count() {
		move.faces[i] = s.Face(rolled + i + 1)
	}
	return move
}

package netlog

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"strings"
)

// keyBytes is the size of the key in a stored file's name. Two files with one
// key would be the same game, so the names alone say what a folder holds.
const keyBytes = 8

// keyOf is the key in a stored file's name.
func keyOf(name string) (key string, ok bool) {
	stem, ok := strings.CutSuffix(name, ".txt")
	key = stem[strings.LastIndexByte(stem, '_')+1:]
	return key, ok && len(key) == 2*keyBytes
}

// keyFor is the same whenever the same sender has the same thing to store.
func keyFor(sender string, identity []byte) string {
	sum := sha256.Sum256(append([]byte(sender+"\n"), identity...))
	return hex.EncodeToString(sum[:keyBytes])
}

func freshKey() string {
	var key [keyBytes]byte
	rand.Read(key[:])
	return hex.EncodeToString(key[:])
}

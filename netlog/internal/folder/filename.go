package folder

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"net/netip"
	"path/filepath"
	"regexp"
	"strings"
	"time"
)

// A stored file is named TIME_SENDER_KEY.txt. Two files with one key would be
// the same game, so the names alone say what a folder holds.

const (
	lobbySender = "lobby"
	keyBytes    = 8
	timeForm    = "2006-01-02_15-04-05.000"
)

var storedName = regexp.MustCompile(`^\d{4}-\d\d-\d\d_\d\d-\d\d-\d\d\.\d{3}_([\w.-]+)_([0-9a-f]{16})\.txt$`)

// fileName has no colon, which Windows forbids: an IPv6 sender gets hyphens.
func fileName(at time.Time, sender, key string) string {
	return at.Local().Format(timeForm) + "_" + strings.ReplaceAll(sender, ":", "-") + "_" + key + ".txt"
}

// SenderOf is the sender in a stored file's name, or empty for any other file.
func SenderOf(path string) string {
	parts := storedName.FindStringSubmatch(filepath.Base(path))
	if parts == nil {
		return ""
	}
	if address, err := netip.ParseAddr(strings.ReplaceAll(parts[1], "-", ":")); err == nil {
		return address.String()
	}
	return parts[1]
}

// TimeOf is the time in a stored file's name, or zero for any other file.
func TimeOf(path string) time.Time {
	name := filepath.Base(path)
	if !storedName.MatchString(name) {
		return time.Time{}
	}
	at, _ := time.ParseInLocation(timeForm, name[:len(timeForm)], time.Local) // zero for a date that does not exist
	return at
}

// keyOf is the key in a stored file's name. It is quicker than storedName, for whole folders.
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

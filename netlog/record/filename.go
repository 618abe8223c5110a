package record

import (
	"net/netip"
	"path/filepath"
	"strings"
	"time"

	"pig/internal/textfile"
)

// LobbySender stands for the sender in the file name of a lobby's game.
const LobbySender = "lobby"

const timeLayout = "2006-01-02_15-04-05.000"

var storedName = textfile.Pattern(`^(\d{4}-\d\d-\d\d_\d\d-\d\d-\d\d\.\d{3})_([\w.-]+)_[0-9a-f]{16}\.txt$`)

// FileName is TIME_SENDER_KEY.txt, under which a game is stored. Windows forbids colons, so an IPv6 sender gets hyphens.
func FileName(at time.Time, sender, key string) string {
	return at.Local().Format(timeLayout) + "_" + strings.ReplaceAll(sender, ":", "-") + "_" + key + ".txt"
}

// parseFileName gives zero values for a file that FileName did not name.
func parseFileName(path string) (at time.Time, sender string) {
	parts := storedName().FindStringSubmatch(filepath.Base(path))
	if parts == nil {
		return time.Time{}, ""
	}
	at, _ = time.ParseInLocation(timeLayout, parts[1], time.Local) // zero for a date that does not exist
	if address, err := netip.ParseAddr(strings.ReplaceAll(parts[2], "-", ":")); err == nil {
		return at, address.String()
	}
	return at, parts[2]
}

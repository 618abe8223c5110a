package textfile

import (
	"os"
	"path/filepath"
)

var (
	// A database with its log, its index, its lock and its damaged copies.
	database = Pattern(`(?i)^(pig|lobby|class)\.db(\.damaged-\d+|\.rescue|\.lock)?(-wal|-shm|-journal)?$`)
	// These names could be anyone's, so they count only beside a database.
	companion = Pattern(`(?i)^(settings\.json(\.damaged-\d+)?|pig\.log(\.old)?|lobby\.(owner|key|log)|records\.lock)$`)
	gameLock  = Pattern(`^[0-9a-f]{32}\.(play|send)$`)
)

// IsDataFile reports whether path is a file that Pig keeps for itself in a data folder, or a link to one.
// Nothing but its owner may open it: on Unix, a process that closes any descriptor of a database loses its locks on it.
func IsDataFile(path string) bool {
	if hasDataFileName(path) {
		return true
	}
	target, err := filepath.EvalSymlinks(path)
	return err == nil && hasDataFileName(target)
}

func hasDataFileName(path string) bool {
	dir, name := filepath.Split(path)
	return database().MatchString(name) || gameLock().MatchString(name) ||
		companion().MatchString(name) && (exists(dir+"pig.db") || exists(dir+"lobby.db"))
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// Package datafiles knows the files that Pig keeps for itself in a data folder.
//
// They are no records, and nothing but their owner may open them: on Unix, a
// process that closes any descriptor of a database loses its locks on it.
package datafiles

import (
	"os"
	"path/filepath"
	"regexp"
)

var (
	// A database with its log, its index, its lock and its damaged copies.
	database = regexp.MustCompile(`(?i)^(pig|lobby|class)\.db(\.damaged-\d+|\.rescue|\.lock)?(-wal|-shm|-journal)?$`)
	// These names could be anyone's, so they count only beside a database.
	companion = regexp.MustCompile(`(?i)^(settings\.json(\.damaged-\d+)?|pig\.log(\.old)?|lobby\.(owner|key|log)|records\.lock)$`)
	gameLock  = regexp.MustCompile(`^[0-9a-f]{32}\.(play|send)$`)
)

// Includes reports whether path is one of them, in any data folder, or is a link to one.
func Includes(path string) bool {
	if isOwn(path) {
		return true
	}
	target, err := filepath.EvalSymlinks(path)
	return err == nil && isOwn(target)
}

func isOwn(path string) bool {
	dir, name := filepath.Split(path)
	return database.MatchString(name) || gameLock.MatchString(name) ||
		companion.MatchString(name) && (exists(dir+"pig.db") || exists(dir+"lobby.db"))
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

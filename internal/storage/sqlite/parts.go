package sqlite

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// parts are the endings of the files that make up one database. The main file
// moves last, so that no old log is ever left to meet a new one.
var parts = []string{"-wal", "-shm", "-journal", ""}

// setAside renames a damaged database to PATH.damaged-N, with a higher N than any other.
func setAside(path string) (string, error) {
	aside := asideName(path, lastAside(path)+1)
	for i, part := range parts {
		if err := os.Rename(path+part, aside+part); err != nil && !errors.Is(err, fs.ErrNotExist) {
			for _, moved := range parts[:i] {
				_ = os.Rename(aside+moved, path+moved) // keep the parts together if at all possible
			}
			return "", err
		}
	}
	return aside, nil
}

func asideName(path string, n int) string { return fmt.Sprintf("%s.damaged-%d", path, n) }

// lastAside is the highest N of any part of a PATH.damaged-N, or 0.
func lastAside(path string) (last int) {
	entries, _ := os.ReadDir(filepath.Dir(path)) // no folder, no files
	for _, entry := range entries {
		if rest, found := strings.CutPrefix(entry.Name(), filepath.Base(path)+".damaged-"); found {
			number, _, _ := strings.Cut(rest, "-")
			if n, err := strconv.Atoi(number); err == nil {
				last = max(last, n)
			}
		}
	}
	return last
}

func missing(path string) bool {
	_, err := os.Lstat(path)
	return errors.Is(err, fs.ErrNotExist)
}

// isTruncated reports whether so little is left of a file that SQLite would take it for a new one, and delete its log.
func isTruncated(path string, info fs.FileInfo) bool {
	return info.Size() == 1 || info.Size() == 0 && hasLog(path)
}

// dropOrphanedLog keeps a new file from sharing the log of a deleted one that another process still has open.
func dropOrphanedLog(path string) {
	if missing(path) {
		_, _ = os.Remove(path+"-wal"), os.Remove(path+"-shm") // usually there are none
	}
}

// hasLog reports whether some of the database may be in its write-ahead log.
func hasLog(path string) bool {
	info, err := os.Stat(path + "-wal")
	return err == nil && info.Size() > 0
}

// unprotectLog undoes a trace of reading a write-protected file: SQLite gave its
// log and index the same protection, which would outlast the file's own.
func unprotectLog(path string) {
	const ownerWrites = 0o200
	file, err := os.Stat(path)
	if err != nil || file.Mode()&ownerWrites == 0 {
		return
	}
	for _, part := range []string{"-wal", "-shm"} {
		if info, err := os.Stat(path + part); err == nil && info.Mode()&ownerWrites == 0 {
			_ = os.Chmod(path+part, file.Mode().Perm()) // if this fails, the first write says so
		}
	}
}

// makePrivate keeps other users from reading the database, its log and any that were set aside, whatever
// their folder allows. It creates a missing file, since SQLite would make it readable. SQLite gives a new log the file's mode.
func makePrivate(path string) {
	const others = 0o077
	if file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, 0o600); err == nil {
		_ = file.Close() // nothing was written
	}
	entries, _ := os.ReadDir(filepath.Dir(path)) // opening the file says what is wrong with its folder
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), filepath.Base(path)) {
			continue
		}
		part := filepath.Join(filepath.Dir(path), entry.Name())
		if info, err := os.Stat(part); err == nil && info.Mode().IsRegular() && info.Mode()&others != 0 {
			_ = os.Chmod(part, info.Mode().Perm()&^others) // some file systems have no modes
		}
	}
}

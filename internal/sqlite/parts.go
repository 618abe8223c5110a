package sqlite

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
)

// parts are the endings of the files that make up one database. The main file
// moves last, so that no old log is ever left to meet a new one.
var parts = []string{"-wal", "-shm", "-journal", ""}

// setAside renames a damaged database to the first free PATH.damaged-N.
func setAside(path string) (string, error) {
	aside := freeName(path)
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

func freeName(path string) string {
	for n := 1; ; n++ {
		name := fmt.Sprintf("%s.damaged-%d", path, n)
		taken := slices.ContainsFunc(parts, func(part string) bool {
			_, err := os.Lstat(name + part)
			return err == nil
		})
		if !taken {
			return name
		}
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

package netlog

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

const (
	lockTimeout = 2 * time.Second
	// A draft this old was left by a program that died.
	staleDraftAge = time.Hour
	// The stamp lies past the first byte, which a lock on Windows makes unreadable.
	stampOffset = 1
)

// index knows which keys a folder holds. The file names are the only truth,
// so no crash can leave it wrong. Programs take turns by a lock file beside the
// folder. One that finds another's stamp in it lists the folder again, and leaves its own.
type index struct {
	folder string
	names  map[string]string // by key
	stamp  string
}

// update runs change while the index is current and no other program can store.
func (x *index) update(change func()) error {
	lock := flock.New(x.folder + ".lock")
	ctx, cancel := context.WithTimeout(context.Background(), lockTimeout)
	defer cancel()
	if _, err := lock.TryLockContext(ctx, time.Millisecond); errors.Is(err, context.DeadlineExceeded) {
		return errors.New("another program keeps the folder locked")
	} else if err != nil {
		return err
	}
	defer lock.Close()

	// Where locks are kept by process, closing any handle frees the lock: so this one closes last.
	file, err := os.OpenFile(lock.Path(), os.O_RDWR, 0)
	if err != nil {
		return err
	}
	defer file.Close()
	if err := x.catchUp(file); err != nil {
		return err
	}
	change()
	return nil
}

func (x *index) catchUp(lockFile *os.File) error {
	found := make([]byte, 2*keyBytes)
	if _, err := lockFile.ReadAt(found, stampOffset); err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	if string(found) == x.stamp {
		return nil
	}
	if err := x.list(); err != nil {
		return err
	}
	stamp := freshKey()
	if _, err := lockFile.WriteAt([]byte(stamp), stampOffset); err != nil {
		return err
	}
	x.stamp = stamp
	return nil
}

func (x *index) list() error {
	folder, err := os.Open(x.folder)
	if err != nil {
		return err
	}
	defer folder.Close()
	names, err := folder.Readdirnames(0)
	if err != nil {
		return err
	}
	x.names = make(map[string]string, len(names))
	for _, name := range names {
		if key, ok := keyOf(name); ok {
			x.names[key] = name
		} else if strings.HasPrefix(name, draftPrefix) {
			removeIfStale(filepath.Join(x.folder, name))
		}
	}
	return nil
}

// find is the file with this key, unless someone has since taken it away.
func (x *index) find(key string) (name string, ok bool) {
	name, ok = x.names[key]
	if !ok {
		return "", false
	}
	_, err := os.Stat(filepath.Join(x.folder, name))
	return name, err == nil
}

func removeIfStale(path string) {
	if info, err := os.Stat(path); err == nil && time.Since(info.ModTime()) > staleDraftAge {
		os.Remove(path)
	}
}

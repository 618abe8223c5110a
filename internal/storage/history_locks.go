package storage

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"pig/internal/history"
	"pig/internal/words"
)

var errLocked = words.New("saves.open_elsewhere")

// lockName is the right to do one thing with one game.
type lockName struct {
	key     history.Key
	purpose string
}

const (
	toPlay = "play"
	toSend = "send"
)

// locks are the file locks that this window holds. The system drops them when
// the process ends, however it ends, so a file alone means nothing.
type locks struct {
	dir  string
	held map[lockName]*flock.Flock // nil once closed
}

func newLocks(dataDir string) locks {
	return locks{dir: filepath.Join(dataDir, "locks"), held: map[lockName]*flock.Flock{}}
}

func (l *locks) take(name lockName) error {
	if l.held == nil {
		return errHistoryClosed
	}
	if l.held[name] != nil {
		return nil
	}
	if err := os.MkdirAll(l.dir, 0o700); err != nil {
		return err
	}
	// The hash makes a sound file name of any key.
	sum := sha256.Sum256([]byte(name.key))
	lock, err := tryLock(filepath.Join(l.dir, fmt.Sprintf("%x.%s", sum[:16], name.purpose)))
	if err == nil {
		l.held[name] = lock
	}
	return err
}

func (l *locks) keepOnly(needed func(lockName) bool) {
	for name, lock := range l.held {
		if !needed(name) {
			discard(lock)
			delete(l.held, name)
		}
	}
}

// close gives up every lock, and clears away the files that crashes have left.
func (l *locks) close() {
	l.keepOnly(func(lockName) bool { return false })
	l.held = nil
	entries, _ := os.ReadDir(l.dir) // no folder, no files
	for _, entry := range entries {
		if ending := filepath.Ext(entry.Name()); ending != "."+toPlay && ending != "."+toSend {
			continue
		}
		if lock, err := tryLock(filepath.Join(l.dir, entry.Name())); err == nil {
			discard(lock)
		}
	}
}

func tryLock(path string) (*flock.Flock, error) {
	lock := flock.New(path)
	if locked, err := lock.TryLock(); err != nil {
		return nil, err
	} else if !locked {
		return nil, errLocked
	}
	// The last holder may have deleted the file between our opening and locking it.
	ours, err := lock.Stat()
	named, namedErr := os.Stat(path)
	if err != nil || namedErr != nil || !os.SameFile(ours, named) {
		_ = lock.Unlock() // it guards nothing
		return nil, errLocked
	}
	return lock, nil
}

// discard deletes a lock's file while nobody else can hold it. Failures leave
// only an empty file, for a later close.
func discard(lock *flock.Flock) {
	err := os.Remove(lock.Path())
	_ = lock.Unlock()
	if err != nil {
		_ = os.Remove(lock.Path()) // Windows deletes a file only when nobody has it open
	}
}

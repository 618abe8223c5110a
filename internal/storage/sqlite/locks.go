package sqlite

import (
	"sync"

	driver "modernc.org/sqlite"
)

// On Unix, a process that closes any descriptor of a file loses all its locks on
// that file. The next process to quit then believes itself alone and deletes the
// log, and what the first one writes afterwards is lost. So nothing else in Pig
// opens these files (see textfile/datafiles.go), and the two measures here make it
// harmless if something does.

// useOFDLocks asks for locks that survive such a close. Only Linux has
// them, and only for the main file. Windows does not need them.
var useOFDLocks = sync.OnceFunc(func() {
	_, _ = driver.OFDLocking(true) // where there are none, keepLog is enough
})

// keepLog has this connection empty the log when it is the last to close, and
// never delete it or its index. A process that has lost its locks then still
// shares both with everyone else.
func (db *DB) keepLog() error {
	return db.withDriver(func(raw any) error {
		_, err := raw.(driver.FileControl).FileControlPersistWAL("main", 1)
		return err
	})
}

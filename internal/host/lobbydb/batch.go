package lobbydb

import (
	"database/sql"
	"errors"
	"time"

	"pig/internal/host/lobby"
	"pig/internal/sqlite"
)

var errClosed = errors.New("the lobby's storage is closed")

// write is one caller's change, waiting for a commit.
type write struct {
	save   []lobby.Saved
	delete []string
	done   chan error
}

// Save stores all of the games or none, and returns once they are on the disk.
func (db *DB) Save(games ...lobby.Saved) error { return db.await(write{save: games}) }

// Delete removes games, and returns once that is on the disk.
func (db *DB) Delete(ids ...string) error { return db.await(write{delete: ids}) }

func (db *DB) await(w write) error {
	w.done = make(chan error, 1)
	select {
	case db.writes <- w:
		return <-w.done
	case <-db.closing:
		return errClosed
	}
}

// busyPace is the least time between commits once they are shared. On a fast
// disk, commits of two or three moves would otherwise take a third of the CPU.
const busyPace = 5 * time.Millisecond

// keepWriting commits together all that arrived since the last commit began.
// A lone move waits for nothing.
func (db *DB) keepWriting() {
	for {
		select {
		case first := <-db.writes:
			batch, started := db.gather(first), time.Now()
			err := db.use(func(file *sqlite.DB) error {
				return file.Write(func(tx *sql.Tx) error { return apply(tx, batch) })
			})
			for _, w := range batch {
				w.done <- err
			}
			if len(batch) > 1 {
				time.Sleep(busyPace - time.Since(started))
			}
		case <-db.closing:
			return
		}
	}
}

func (db *DB) gather(first write) []write {
	for batch := []write{first}; ; {
		select {
		case w := <-db.writes:
			batch = append(batch, w)
		default:
			return batch
		}
	}
}

func apply(tx *sql.Tx, batch []write) error {
	save, err := tx.Prepare(saveGame)
	if err != nil {
		return err
	}
	defer save.Close()
	for _, w := range batch {
		for _, game := range w.save {
			row, err := rowOf(game)
			if err == nil {
				_, err = save.Exec(row...)
			}
			if err != nil {
				return err
			}
		}
		for _, id := range w.delete {
			if _, err := tx.Exec("DELETE FROM games WHERE id = ?", id); err != nil {
				return err
			}
		}
	}
	return nil
}

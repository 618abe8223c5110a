package store

import (
	"errors"
	"io/fs"

	"pig/controller"
	"pig/internal/sqlite"
)

// Reader is History for the commands: it changes no data, and works beside an open window.
type Reader struct {
	path string
	db   *sqlite.DB // nil if nothing has been stored
}

var _ controller.History = (*Reader)(nil)

// OpenReader takes a missing folder or file for an empty history.
func OpenReader(dataDir string) (*Reader, error) {
	path := databasePath(dataDir)
	db, err := sqlite.OpenReadOnly(path, migrations)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	return &Reader{path, db}, nil
}

// Overview sums up every game that has a move.
func (r *Reader) Overview() (controller.Overview, error) {
	if r.db == nil {
		return sumUp(nil), nil
	}
	listings, err := readListings(r.db)
	if err != nil {
		return controller.Overview{}, explain(r.path, err)
	}
	return sumUp(listings), nil
}

// Game loads one game whole.
func (r *Reader) Game(key controller.GameKey) (controller.SavedGame, error) {
	if r.db == nil {
		return controller.SavedGame{}, errNoGame
	}
	found, err := readGame(r.db, key)
	if err != nil {
		return controller.SavedGame{}, explain(r.path, err)
	}
	return found.game, nil
}

// Close lets go of the file.
func (r *Reader) Close() {
	if r.db != nil {
		_ = r.db.Close() // nothing was written
	}
}

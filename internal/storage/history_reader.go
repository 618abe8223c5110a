package storage

import (
	"errors"
	"fmt"
	"io/fs"

	"pig/controller"
	"pig/internal/storage/sqlite"
)

// HistoryReader is History for the commands: it changes no data, and works beside an open window.
type HistoryReader struct {
	path string
	db   *sqlite.DB // nil if nothing has been stored

	skipped []error
}

var _ controller.History = (*HistoryReader)(nil)

// ReadHistory takes a missing folder or file for an empty history.
func ReadHistory(dataDir string) (*HistoryReader, error) {
	path := historyPath(dataDir)
	db, err := sqlite.OpenReadOnly(path, historyMigrations)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, withAdvice(err)
	}
	return &HistoryReader{path: path, db: db}, nil
}

// Overview sums up every game that has a move.
func (r *HistoryReader) Overview() (controller.Overview, error) {
	if r.db == nil {
		return overviewOf(nil), nil
	}
	listings, skipped, err := readListings(r.db)
	if err != nil {
		return controller.Overview{}, withAdvice(explain(r.path, err))
	}
	r.skipped = skipped
	return overviewOf(listings), nil
}

// Skipped names the damaged games that Overview has left out, if any.
func (r *HistoryReader) Skipped() error { return errors.Join(r.skipped...) }

// Game loads one game whole.
func (r *HistoryReader) Game(key controller.GameKey) (controller.SavedGame, error) {
	if r.db == nil {
		return controller.SavedGame{}, errNoGame
	}
	found, err := readGame(r.db, "key", key)
	if err != nil {
		return controller.SavedGame{}, withAdvice(explain(r.path, err))
	}
	return found.game, nil
}

// Close lets go of the file.
func (r *HistoryReader) Close() {
	if r.db != nil {
		_ = r.db.Close() // nothing was written
	}
}

func withAdvice(err error) error {
	if sqlite.KindOf(err) == sqlite.Damaged {
		return fmt.Errorf("%w: open History in the window, which rescues every game that can be read", err)
	}
	return err
}

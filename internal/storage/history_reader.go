package storage

import (
	"errors"
	"fmt"
	"io/fs"
	"math"

	"pig/internal/history"
	"pig/internal/storage/sqlite"
)

// HistoryReader is History for the commands: it changes no data, and works beside an open window.
type HistoryReader struct {
	path string
	db   *sqlite.DB // nil if nothing has been stored

	skipped []error
}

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
func (r *HistoryReader) Overview() ([]history.Summary, error) {
	if r.db == nil {
		return nil, nil
	}
	summaries, skipped, err := readSummaries(r.db, math.MaxInt)
	if err != nil {
		return nil, withAdvice(explain(r.path, err))
	}
	r.skipped = skipped
	return noChanges().applyTo(summaries), nil
}

// Skipped names the damaged games that Overview has left out, if any.
func (r *HistoryReader) Skipped() error { return errors.Join(r.skipped...) }

// Game loads one game whole.
func (r *HistoryReader) Game(key history.Key) (history.Game, error) {
	if r.db == nil {
		return history.Game{}, errNoGame
	}
	game, err := readGame(r.db, key)
	return game, withAdvice(explain(r.path, err))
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

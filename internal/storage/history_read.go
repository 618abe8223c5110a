package storage

import (
	"math"

	"pig/internal/history"
	"pig/internal/storage/sqlite"
)

// Overview sums up every game that has a move, the newest first.
func (s *History) Overview() ([]history.Summary, error) { return s.Latest(math.MaxInt) }

// Latest is the start of the Overview, from so many stored games.
func (s *History) Latest(most int) ([]history.Summary, error) {
	s.disk.Lock()
	defer s.disk.Unlock()
	unsaved := s.catchUp()
	var stored []history.Summary
	var skipped []error
	err := s.file.use(func(db *sqlite.DB) (err error) {
		stored, skipped, err = readSummaries(db, most)
		return err
	})
	if err != nil {
		return nil, err
	}
	s.warnings.leftOut(skipped)
	return unsaved.applyTo(stored), nil
}

// Game loads one game whole.
func (s *History) Game(key history.Key) (history.Game, error) {
	s.disk.Lock()
	defer s.disk.Unlock()
	return s.load(key, s.catchUp())
}

// load gives a game as it last stood, as the caller's own copy. The caller holds s.disk.
func (s *History) load(key history.Key, unsaved changes) (stored history.Game, err error) {
	err = s.file.use(func(db *sqlite.DB) (err error) {
		stored, err = readGame(db, key)
		return err
	})
	switch latest := unsaved.games[key]; {
	case latest == nil && (stored.Key != "" || err != nil):
		return stored, err
	case latest == nil || latest.dropped():
		return history.Game{}, errNoGame
	default:
		game := latest.game
		game.Match, game.Number = game.Clone(), stored.Number
		return game, nil
	}
}

// tryRead reads for a caller who can go on without an answer, and reports
// whether the reading worked. The caller holds s.disk.
func (s *History) tryRead(read func(*sqlite.DB) error) bool {
	err := s.file.use(read)
	if err != nil {
		s.warnings.fault(err)
	}
	return err == nil
}

// eachRow scans each row of a query into columns, and calls visit.
func eachRow(db *sqlite.DB, query string, args, columns []any, visit func()) error {
	rows, err := db.Query(query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := rows.Scan(columns...); err != nil {
			return &sqlite.Fault{Kind: sqlite.Damaged, Cause: err} // a strict table takes no value of the wrong type
		}
		visit()
	}
	return rows.Err()
}

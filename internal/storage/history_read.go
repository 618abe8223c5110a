package storage

import (
	"pig/controller"
	"pig/internal/storage/sqlite"
)

// Overview sums up every game that has a move.
func (s *History) Overview() (controller.Overview, error) {
	s.disk.Lock()
	defer s.disk.Unlock()
	unsaved := s.catchUp()
	var stored []listing
	var skipped []error
	err := s.file.use(func(db *sqlite.DB) (err error) {
		stored, skipped, err = readListings(db)
		return err
	})
	if err != nil {
		return controller.Overview{}, err
	}
	s.warnings.leftOut(skipped)
	return overviewOf(unsaved.applyTo(stored)), nil
}

// Game loads one game whole.
func (s *History) Game(key controller.GameKey) (controller.SavedGame, error) {
	s.disk.Lock()
	defer s.disk.Unlock()
	found, err := s.load(key, s.catchUp())
	if err != nil {
		return controller.SavedGame{}, err
	}
	return found.game, nil
}

// load returns a game's latest snapshot as the caller's own copy. The caller holds s.disk.
func (s *History) load(key controller.GameKey, unsaved changes) (*snapshot, error) {
	var stored *snapshot
	err := s.file.use(func(db *sqlite.DB) (err error) {
		stored, err = readGame(db, "key", key)
		return err
	})
	switch latest := unsaved.games[key]; {
	case latest == nil && (stored != nil || err != nil):
		return stored, err
	case latest == nil || latest.dropped():
		return nil, errNoGame
	default:
		copied := *latest
		copied.game = cloned(copied.game)
		if stored != nil {
			copied.game.Number = stored.game.Number
		}
		return &copied, nil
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

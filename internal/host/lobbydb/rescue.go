package lobbydb

import "pig/internal/sqlite"

// Rescue is what became of a damaged file.
type Rescue struct {
	// SetAside is where the damaged file is now.
	SetAside string
	// Games were carried over to the new file, and Whole means that none was lost.
	Games int
	Whole bool
}

// use runs work on the file. If the file turns out to be damaged, it is
// rescued and work runs once more, so damage need not cost a move.
func (db *DB) use(work func(*sqlite.DB) error) error {
	if db.file == nil {
		if err := db.adopt(sqlite.Open(db.path, migrations)); err != nil {
			return err
		}
	}
	err := work(db.file)
	if sqlite.KindOf(err) == sqlite.Damaged {
		if err = db.adopt(db.file.Replace(migrations)); err == nil {
			err = work(db.file)
		}
	}
	return sqlite.Explain(db.path, err)
}

func (db *DB) adopt(file *sqlite.DB, err error) error {
	if db.file = file; err == nil && file.SetAside != "" {
		db.rescued(Rescue{SetAside: file.SetAside, Games: file.Rows["games"], Whole: file.Whole})
	}
	return err
}

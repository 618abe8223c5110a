package sqlite

import (
	"database/sql"
	"os"
)

// damagedFile is a damaged file, open for whatever SQLite can still read of it.
type damagedFile struct {
	// db is nil, and version 0, if SQLite cannot read the schema.
	db      *DB
	version int
}

func openDamaged(path string, known int) damagedFile {
	if info, err := os.Stat(path); err != nil || isTruncated(path, info) {
		return damagedFile{}
	}
	db, err := connect(path, salvaging)
	if err != nil {
		return damagedFile{}
	}
	version, err := schemaVersion(db, known)
	if err != nil || version == 0 {
		_ = db.Close() // nothing was written
		return damagedFile{}
	}
	return damagedFile{db, version}
}

func (r damagedFile) close() {
	if r.db != nil {
		_ = r.db.Close() // nothing was written
	}
}

// maxRowID is above any rowid that Pig gives.
const maxRowID = 1 << 40

// copyTable copies the rows on both sides of each damaged stretch. A query stops at a bad page, so it skips
// ahead by growing steps until it finds a row, and reads both backwards and forwards from there.
// Only a failure of the new file is an error: damage in the old one just makes the copy incomplete.
func (r damagedFile) copyTable(tx *sql.Tx, t table) (whole bool, err error) {
	run, err := r.copyRows(tx, t, "true")
	whole = run.finished && !run.skipped
	for last, leap := run.highest, int64(1); err == nil && !run.finished && leap < maxRowID; leap += 1 + leap/64 {
		run, err = r.copyRows(tx, t, "rowid >= ? ORDER BY rowid", last+leap)
		if err == nil && (run.finished || run.highest > last) {
			_, err = r.copyRows(tx, t, "rowid > ? AND rowid < ? ORDER BY rowid DESC", last, last+leap)
		}
		if run.highest > last {
			last, leap = run.highest, 0
		}
	}
	return whole, err
}

// copied is how far one query got.
type copied struct {
	highest int64 // of the rowids that it read
	// finished means that it met no bad page, and skipped that it left out a row which made no sense.
	finished, skipped bool
}

func (r damagedFile) copyRows(tx *sql.Tx, t table, condition string, args ...any) (run copied, err error) {
	rows, damage := r.db.Query(t.selectAll()+" WHERE "+condition, args...)
	if damage != nil {
		return run, nil
	}
	defer rows.Close()
	var id int64
	values, targets := make([]any, len(t.columns)), []any{&id}
	for i := range values {
		targets = append(targets, &values[i])
	}
	for rows.Next() {
		inserted := false
		if rows.Scan(targets...) == nil {
			inserted, err = t.insert(tx, id, values)
			if err != nil {
				return run, err
			}
		}
		if inserted && id < maxRowID {
			run.highest = id
		}
		run.skipped = run.skipped || !inserted
	}
	run.finished = rows.Err() == nil
	return run, nil
}

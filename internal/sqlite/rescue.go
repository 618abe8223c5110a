package sqlite

import (
	"database/sql"
	"errors"
	"os"
)

// Rescue is what was carried over from a damaged file. Indexes are made anew.
type Rescue struct {
	// SetAside is where the damaged file now is, unchanged.
	SetAside string
	// Rows counts the rows that were carried over, by table.
	Rows map[string]int
	// Whole means that every row was, as when only an index was damaged.
	Whole bool
}

// draftOf names the new file while it is being filled. It is there from before
// the damaged file moves, so a rescue that a crash or a full disk cuts short is
// taken up again by the next Open.
func draftOf(path string) string { return path + ".rescue" }

func beginRescue(path string) (aside string, err error) {
	if err := os.WriteFile(draftOf(path), nil, 0o600); err != nil {
		return "", err
	}
	if aside, err = setAside(path); err != nil {
		_ = os.Remove(draftOf(path)) // it means nothing while the file is in its place
	}
	return aside, err
}

func interruptedRescue(path string) (aside string, interrupted bool) {
	if missing(draftOf(path)) || !missing(path) {
		return "", false
	}
	aside = asideName(path, lastAside(path))
	return aside, !missing(aside)
}

// finishRescue makes a file at path from what can be read of the one set aside.
func finishRescue(path, aside string, migrations []string) (rescued Rescue, err error) {
	source := openRemains(aside, len(migrations))
	defer source.close()
	for _, version := range source.versions {
		if rescued, err = fillDraft(draftOf(path), source, migrations, version); err != nil {
			return Rescue{}, err
		}
		if len(rescued.Rows) > 0 {
			break
		}
	}
	return rescued, os.Rename(draftOf(path), path)
}

// fillDraft copies rows into the schema that they were written in, and then migrates them.
func fillDraft(draft string, source *remains, migrations []string, version int) (Rescue, error) {
	if err := os.Truncate(draft, 0); err != nil {
		return Rescue{}, err
	}
	db, err := connect(draft, filling)
	if err != nil {
		return Rescue{}, err
	}
	defer db.Close()
	rescued := Rescue{SetAside: source.path}
	err = db.Write(func(tx *sql.Tx) error {
		if err := runMigrations(tx, migrations[:version], 0); err != nil {
			return err
		}
		tables, err := readTables(tx)
		if err != nil {
			return err
		}
		if rescued.Whole, err = source.copyInto(tx, tables); err != nil {
			return err
		}
		if rescued.Rows, err = dropOrphansAndCount(tx, tables); err != nil {
			return err
		}
		return runMigrations(tx, migrations, version)
	})
	return rescued, err
}

// remains is a damaged file, open for whatever it still gives.
type remains struct {
	path     string
	db       *DB   // nil if SQLite cannot read its schema
	versions []int // that its schema may have, the likeliest first
}

func openRemains(path string, known int) *remains {
	r := &remains{path: path}
	if info, err := os.Stat(path); err == nil && !isStump(path, info) {
		if db, err := connect(path, reading); err == nil {
			if version, err := schemaVersion(db, known); err == nil && version > 0 {
				r.db, r.versions = db, []int{version}
				return r
			}
			_ = db.Close() // nothing was written
		}
	}
	for version := known; version > 0; version-- {
		r.versions = append(r.versions, version)
	}
	return r
}

func (r *remains) close() {
	if r.db != nil {
		_ = r.db.Close() // nothing was written
	}
}

// copyInto asks SQLite for each table. A query ends at the first bad page, so
// the rows beyond it are then looked for in the file's bytes.
func (r *remains) copyInto(tx *sql.Tx, tables []table) (whole bool, err error) {
	var broken []table
	for _, t := range tables {
		complete, err := r.copyTable(tx, t)
		if err != nil {
			return false, err
		}
		if !complete {
			broken = append(broken, t)
		}
	}
	if len(broken) == 0 {
		return true, nil
	}
	file, err := readPages(r.path)
	if err != nil {
		return false, err
	}
	for id, values := range file.rows() {
		for _, t := range broken {
			if t.fits(values) {
				if _, err := t.insert(tx, id, values); err != nil {
					return false, err
				}
			}
		}
	}
	return false, nil
}

// copyTable's error is the new file's. The old one's only make it incomplete.
func (r *remains) copyTable(tx *sql.Tx, t table) (complete bool, err error) {
	if r.db == nil {
		return false, nil
	}
	rows, failure := r.db.Query(t.selectAll())
	if failure != nil {
		return false, nil
	}
	defer rows.Close()
	var id int64
	values, targets := make([]any, len(t.columns)), []any{&id}
	for i := range values {
		targets = append(targets, &values[i])
	}
	for complete = true; rows.Next(); {
		inserted := false
		if rows.Scan(targets...) == nil {
			if inserted, err = t.insert(tx, id, values); err != nil {
				return false, err
			}
		}
		complete = complete && inserted
	}
	return complete && rows.Err() == nil, nil
}

// dropOrphansAndCount deletes the rows that refer to a lost one, which a new row would otherwise inherit.
func dropOrphansAndCount(tx *sql.Tx, tables []table) (map[string]int, error) {
	counts := map[string]int{}
	for _, t := range tables {
		var count int
		_, err := tx.Exec("DELETE FROM "+quoted(t.name)+" WHERE rowid IN (SELECT rowid FROM pragma_foreign_key_check(?))", t.name)
		if err = errors.Join(err, tx.QueryRow("SELECT count(*) FROM "+quoted(t.name)).Scan(&count)); err != nil {
			return nil, err
		}
		if count > 0 {
			counts[t.name] = count
		}
	}
	return counts, nil
}

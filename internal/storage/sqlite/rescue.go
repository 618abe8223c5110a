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
	aside, err = setAside(path)
	if err != nil {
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
// The rows are copied into the schema that they were written in, and then migrated.
func finishRescue(path, aside string, migrations []string) (Rescue, error) {
	source := openDamaged(aside, len(migrations))
	defer source.close()
	if err := os.Truncate(draftOf(path), 0); err != nil {
		return Rescue{}, err
	}
	db, err := connect(draftOf(path), filling)
	if err != nil {
		return Rescue{}, err
	}
	rescued := Rescue{SetAside: aside, Whole: source.db != nil}
	err = db.Write(func(tx *sql.Tx) error {
		if err := runMigrations(tx, migrations[:source.version], 0); err != nil {
			return err
		}
		tables, err := readTables(tx)
		if err != nil {
			return err
		}
		for _, t := range tables {
			whole, err := source.copyTable(tx, t)
			if err != nil {
				return err
			}
			rescued.Whole = rescued.Whole && whole
		}
		if !rescued.Whole {
			if _, err := tx.Exec(markLoss + "1"); err != nil {
				return err
			}
		}
		rescued.Rows, err = dropOrphansAndCount(tx, tables)
		if err != nil {
			return err
		}
		return runMigrations(tx, migrations, source.version)
	})
	err = errors.Join(err, db.Close())
	if err != nil {
		return Rescue{}, err
	}
	return rescued, os.Rename(draftOf(path), path)
}

// markLoss sets a number in the file's header, which is 1 from a rescue that lost rows until Mend.
const markLoss = "PRAGMA application_id = "

// Mend runs SQL once after each rescue that lost rows, even if a crash came between the two.
func (db *DB) Mend(statements string) error {
	var lost int
	if err := db.QueryRow("PRAGMA application_id").Scan(&lost); err != nil || lost != 1 {
		return err
	}
	return db.Write(func(tx *sql.Tx) error {
		_, err := tx.Exec(statements + "; " + markLoss + "0")
		return err
	})
}

// dropOrphansAndCount deletes the rows that refer to a lost one, which a new row would otherwise inherit.
func dropOrphansAndCount(tx *sql.Tx, tables []table) (map[string]int, error) {
	counts := map[string]int{}
	for _, t := range tables {
		var count int
		_, err := tx.Exec("DELETE FROM "+quoted(t.name)+" WHERE rowid IN (SELECT rowid FROM pragma_foreign_key_check(?))", t.name)
		err = errors.Join(err, tx.QueryRow("SELECT count(*) FROM "+quoted(t.name)).Scan(&count))
		if err != nil {
			return nil, err
		}
		if count > 0 {
			counts[t.name] = count
		}
	}
	return counts, nil
}

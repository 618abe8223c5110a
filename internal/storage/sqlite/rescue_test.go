package sqlite

import (
	"bytes"
	"database/sql"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

var (
	oldShelf = []string{`
		CREATE TABLE games (number INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, moves TEXT NOT NULL,
			token BLOB NOT NULL, started INTEGER NOT NULL, errors REAL) STRICT;
		CREATE TABLE outbox (game INTEGER PRIMARY KEY REFERENCES games, state TEXT NOT NULL) STRICT`}
	newShelf = []string{oldShelf[0], `ALTER TABLE games ADD COLUMN dice TEXT NOT NULL DEFAULT ''; UPDATE games SET dice = 'classic'`}
)

const shelved, pageSize = 120, 4096

// shelf makes a file whose games fill several pages, the last of them more than one by itself.
func shelf(t *testing.T) (db *DB, path string) {
	path = filepath.Join(t.TempDir(), "pig.db")
	db = opened(t, path, oldShelf)
	must(db.Exec(`WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?1)
		INSERT INTO games SELECT i, 'key ' || i, printf('%.*c', iif(i = ?1, 10000, 200), '6'),
			zeroblob(i % 3), (i - 60) * i * i * i * i * i * i, iif(i % 2, i / 3.0, NULL) FROM n;
		INSERT INTO outbox SELECT number, 'waiting' FROM games`, shelved))
	return db, path
}

func gamesIn(db *DB) map[string]bool {
	rows := must(db.Query(`SELECT concat_ws(' ', number, key, moves, quote(token), started, quote(errors)) FROM games`))
	defer rows.Close()
	games := map[string]bool{}
	for rows.Next() {
		var game string
		must(0, rows.Scan(&game))
		games[game] = true
	}
	return must(games, rows.Err())
}

// rescued opens content as a file that has shown damage.
func rescued(t *testing.T, content []byte) *DB {
	t.Helper()
	path := filepath.Join(t.TempDir(), "pig.db")
	put(t, path, content)
	aside := must(beginRescue(path))
	db := opened(t, path, newShelf) // which finds the rescue cut short
	if db.SetAside != aside || !bytes.Equal(must(os.ReadFile(aside)), content) {
		t.Errorf("the damaged file is not whole in %q", db.SetAside)
	}
	if got := ask(t, db, "PRAGMA integrity_check") + ask(t, db, "SELECT count(*) FROM pragma_foreign_key_check"); got != "ok0" {
		t.Errorf("the new file is not sound: %s", got)
	}
	return db
}

func TestABadPageCostsOnlyTheRowsThatItHoldsOrLeadsTo(t *testing.T) {
	if testing.Short() {
		t.Skip("it rescues many files")
	}
	db, path := shelf(t)
	all := gamesIn(db)
	onPage := map[int]int{}
	for page := range must(os.Stat(path+"-wal")).Size() / pageSize {
		var rows int
		must(0, db.QueryRow(`SELECT total(CASE WHEN name = 'sqlite_schema' OR pagetype = 'internal' THEN ?2 WHEN pagetype = 'leaf' THEN ncell ELSE 1 END)
			FROM dbstat WHERE name IN ('games', 'sqlite_schema') AND pageno = ?1`, page+1, shelved).Scan(&rows))
		onPage[int(page)] = rows
	}
	db.Close()
	content := must(os.ReadFile(path))
	for page := range len(content) / pageSize {
		damaged := bytes.Clone(content)
		copy(damaged[page*pageSize:], bytes.Repeat([]byte("oink"), pageSize/4))
		db := rescued(t, damaged)
		intact := 0
		for game := range gamesIn(db) {
			if all[game] {
				intact++
			}
		}
		if want := shelved - onPage[page]; intact != want || db.Rows["games"] < want || db.Whole && db.Rows["games"] < shelved {
			t.Errorf("page %d: %d games are intact, want %d; %+v", page+1, intact, want, db.Rescue)
		}
	}
}

func TestAFileThatIsCutShortKeepsItsFirstRows(t *testing.T) {
	db, path := shelf(t)
	db.Close()
	db = rescued(t, must(os.ReadFile(path))[:8*pageSize+100])
	if got := db.Rows["games"]; got < 30 || got >= shelved || db.Whole || db.Rows["outbox"] != got {
		t.Errorf("rescued %+v", db.Rescue)
	}
}

func TestADamagedIndexThatShowsAtAWriteCostsNothing(t *testing.T) {
	db, path := shelf(t)
	db.Close()
	content := must(os.ReadFile(path))
	clear(content[2*pageSize : 3*pageSize])
	put(t, path, content)
	add := func(tx *sql.Tx) error {
		_, err := tx.Exec(`INSERT INTO games (key, moves, token, started) VALUES ('new', '', x'', 0)`)
		return err
	}
	db = opened(t, path, oldShelf)
	if err := db.Write(add); KindOf(err) != Damaged {
		t.Fatalf("got %v", err)
	}
	db = must(db.Replace(newShelf))
	defer db.Close()
	migrated := ask(t, db, "SELECT count(*) FROM games WHERE dice = 'classic'")
	if err := db.Write(add); err != nil || !db.Whole || db.Rows["games"] != shelved || migrated != fmt.Sprint(shelved) {
		t.Errorf("%v, with %+v and %s migrated", err, db.Rescue, migrated)
	}
}

func TestAValueOfTheWrongTypeDoesNotStopAMigrationForEver(t *testing.T) {
	db, path := shelf(t)
	const retype = `PRAGMA writable_schema = on; UPDATE sqlite_schema SET sql = replace(sql, ?, ?); PRAGMA writable_schema = reset`
	must(db.Exec(retype, "started INTEGER", "started ANY"))
	must(db.Exec(`UPDATE games SET started = 'oink' WHERE number = 5`))
	must(db.Exec(retype, "started ANY", "started INTEGER"))
	db.Close()
	db = opened(t, path, newShelf)
	if db.Rows["games"] != shelved-1 || db.Whole {
		t.Errorf("rescued %+v", db.Rescue)
	}
}

func TestTheRowsBetweenAndAfterBadPagesAreKept(t *testing.T) {
	for _, leaves := range []string{`["/001/", "/005/"]`, `["/001/", "/002/", "/003/", "/005/"]`, `["/000/", "/002/", "/004/"]`} {
		db, path := shelf(t)
		var pages string
		var lost int
		must(0, db.QueryRow(`SELECT group_concat(pageno, ' '), sum(ncell) FROM dbstat
			WHERE name = 'games' AND pagetype = 'leaf' AND path IN (SELECT value FROM json_each(?))`, leaves).Scan(&pages, &lost))
		db.Close()
		content := must(os.ReadFile(path))
		for page := range strings.FieldsSeq(pages) {
			clear(content[(must(strconv.Atoi(page))-1)*pageSize:][:pageSize])
		}
		db = rescued(t, content)
		if db.Rows["games"] != shelved-lost || db.Whole {
			t.Errorf("%d rows were on the pages %s; rescued %+v", lost, leaves, db.Rescue)
		}
	}
}

func TestARescueTakesNothingFromADamagedPartOfTheLog(t *testing.T) {
	db, live := shelf(t)
	db.idle.Stop()
	must(db.Exec(`PRAGMA wal_checkpoint(truncate); UPDATE games SET moves = 'sound' WHERE number = 7`))
	must(db.Exec(`UPDATE games SET moves = '2222' WHERE number = 8`))
	path := filepath.Join(t.TempDir(), "pig.db")
	put(t, path, must(os.ReadFile(live)))
	put(t, path+"-wal", bytes.ReplaceAll(must(os.ReadFile(live+"-wal")), []byte("2222"), []byte("2322")))
	must(beginRescue(path))
	if got := ask(t, opened(t, path, newShelf), "SELECT group_concat(substr(moves, 1, 5)) FROM games WHERE number IN (7, 8)"); got != "sound,66666" {
		t.Errorf("got %s", got)
	}
}

func TestNoDamageStopsARescue(t *testing.T) {
	if testing.Short() {
		t.Skip("it rescues many files")
	}
	db, path := shelf(t)
	db.Close()
	content, random := must(os.ReadFile(path)), rand.New(rand.NewPCG(1, 2))
	saved := 0
	for range 10 {
		damaged := bytes.Clone(content)
		for range 60 {
			// The start of a page says how to read the rest.
			damaged[random.IntN(len(content)/pageSize)*pageSize+random.IntN([]int{60, pageSize}[random.IntN(2)])] = byte(random.Int())
		}
		saved += rescued(t, damaged).Rows["games"]
	}
	if saved == 0 {
		t.Error("no game was ever rescued")
	}
}

func TestAWriteToADeletedFileIsNotAcknowledged(t *testing.T) {
	for _, deleted := range []string{"data", "data/pig.db", "data/pig.db-wal"} {
		dir := t.TempDir()
		db := opened(t, filepath.Join(dir, "data", "pig.db"), first)
		if err := os.RemoveAll(filepath.Join(dir, deleted)); err != nil {
			t.Skip("this system does not delete an open file")
		}
		roll := func(tx *sql.Tx) error {
			_, err := tx.Exec("INSERT INTO rolls VALUES (2)")
			return err
		}
		if err := db.Write(roll); KindOf(err) != Gone || !strings.Contains(err.Error(), "was deleted") {
			t.Errorf("without %s: got %v", deleted, err)
		}
		db = must(db.Replace(first))
		if err := db.Write(roll); err != nil || db.SetAside != "" || !strings.HasPrefix(ask(t, db, faces), "6,2") {
			t.Errorf("without %s: then got %v and %+v", deleted, err, db.Rescue)
		}
		db.Close()
	}
}

func TestADeletedFileIsRestoredWholeButNeverOverAnother(t *testing.T) {
	for _, deleted := range []string{"data", "data/pig.db", "data/pig.db-wal"} {
		dir := t.TempDir()
		path := filepath.Join(dir, "data", "pig.db")
		db := opened(t, path, first)
		must(db.Exec("INSERT INTO rolls VALUES (2)"))
		if err := os.RemoveAll(filepath.Join(dir, deleted)); err != nil {
			t.Skip("this system does not delete an open file")
		}
		must(0, must(db.Restore(first)).Close())
		db = opened(t, path, first)
		if got := ask(t, db, faces); got != "6,2" {
			t.Errorf("without %s: got %s", deleted, got)
		}
		must(0, os.Remove(path))
		put(t, path, []byte("a backup"))
		if _, err := db.Restore(first); KindOf(err) != Gone || string(must(os.ReadFile(path))) != "a backup" {
			t.Errorf("got %v", err)
		}
	}
}

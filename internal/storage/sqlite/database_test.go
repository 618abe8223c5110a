package sqlite

import (
	"bytes"
	"database/sql"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

var (
	first  = []string{"CREATE TABLE rolls (face INTEGER); INSERT INTO rolls VALUES (6)"}
	second = []string{first[0], "INSERT INTO rolls VALUES (1)"}
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func opened(t *testing.T, path string, migrations []string) *DB {
	t.Helper()
	db, err := Open(path, migrations)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	return db
}

func ask(t *testing.T, db *DB, query string) (answer string) {
	t.Helper()
	if err := db.QueryRow(query).Scan(&answer); err != nil {
		t.Fatal(err)
	}
	return answer
}

func put(t *testing.T, path string, content []byte) {
	t.Helper()
	if err := os.WriteFile(path, content, 0o600); err != nil {
		t.Fatal(err)
	}
}

const faces = "SELECT group_concat(face) FROM rolls"

func TestAFileIsDurableWhateverItsPath(t *testing.T) {
	path := filepath.Join(t.TempDir(), "50% of #1 & é 豚", "a%20b.db")
	db := opened(t, path, first)
	if got := ask(t, db, "PRAGMA journal_mode") + ask(t, db, "PRAGMA synchronous"); got != "wal2" {
		t.Errorf("journal and sync are %s", got)
	}
	if _, err := os.Stat(path + "-wal"); err != nil {
		t.Error(err)
	}
}

func TestPathsBecomeURIs(t *testing.T) {
	for path, want := range map[string]string{
		"/a?b#c%/pig.db":        "file:///a%3Fb%23c%25/pig.db?q",
		"C:/My Games/pig.db":    "file:///C:/My%20Games/pig.db?q",
		"//school/share/pig.db": "file:////school/share/pig.db?q",
	} {
		if got := fileURI(path, "q"); got != want {
			t.Errorf("%s became %s", path, got)
		}
	}
}

func TestEachMigrationRunsOnceHoweverManyOpenAtOnce(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pig.db")
	for _, migrations := range [][]string{first, second} {
		var all sync.WaitGroup
		for range 4 {
			all.Go(func() { must(Open(path, migrations)).Close() })
		}
		all.Wait()
	}
	if got := ask(t, opened(t, path, second), faces); got != "6,1" {
		t.Errorf("got %s", got)
	}
}

func TestAFailedMigrationChangesNothing(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pig.db")
	opened(t, path, first).Close()
	if _, err := Open(path, []string{second[0], second[1], "OINK"}); err == nil || !strings.Contains(err.Error(), "version 3") {
		t.Errorf("got %v", err)
	}
	if got := ask(t, opened(t, path, first), faces); got != "6" {
		t.Errorf("got %s", got)
	}
}

func TestANewerFileIsUntouchedEvenWithALogFromACrash(t *testing.T) {
	live, path := filepath.Join(t.TempDir(), "pig.db"), filepath.Join(t.TempDir(), "pig.db")
	opened(t, live, second)
	for _, part := range []string{"", "-wal"} {
		put(t, path+part, must(os.ReadFile(live+part)))
	}
	if _, err := Open(path, first); KindOf(err) != Newer || !strings.Contains(err.Error(), path) {
		t.Errorf("got %v", err)
	}
	for _, part := range []string{"", "-wal"} {
		if !bytes.Equal(must(os.ReadFile(path+part)), must(os.ReadFile(live+part))) {
			t.Errorf("pig.db%s changed", part)
		}
	}
}

func TestEachDamagedFileIsSetAsideUnderItsOwnName(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pig.db")
	kept := map[string]string{}
	for _, junk := range []string{"", "x", "oink", strings.Repeat("grunt", 2000)} {
		put(t, path, []byte(junk))
		put(t, path+"-wal", []byte("log of "+junk))
		db := opened(t, path, first)
		if got := ask(t, db, faces); got != "6" {
			t.Errorf("the new file holds %s", got)
		}
		kept[db.SetAside], kept[db.SetAside+"-wal"] = junk, "log of "+junk
		db.Close()
	}
	for name, want := range kept {
		if got, err := os.ReadFile(name); string(got) != want {
			t.Errorf("%q holds %.20q, %v", name, got, err)
		}
	}
}

func TestAFileThatTwoFindDamagedIsSetAsideOnce(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pig.db")
	one, other := opened(t, path, first), opened(t, path, first)
	one = must(one.Replace(first))
	defer one.Close()
	must(one.Exec("INSERT INTO rolls VALUES (2)"))
	other = must(other.Replace(first))
	defer other.Close()
	if one.SetAside == "" || other.SetAside != "" || ask(t, other, faces) != "6,2" {
		t.Errorf("set aside as %q and %q, leaving %s", one.SetAside, other.SetAside, ask(t, other, faces))
	}
}

func TestReadingCreatesMigratesAndSetsAsideNothing(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "data")
	path := filepath.Join(dir, "pig.db")
	if _, err := OpenReadOnly(path, first); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("no file: %v", err)
	}
	if _, err := os.Stat(dir); err == nil {
		t.Error("the folder was created")
	}
	opened(t, path, first).Close()
	before, older := must(os.ReadFile(path)), must(OpenReadOnly(path, second))
	if got := ask(t, older, faces); got != "6,1" || !bytes.Equal(must(os.ReadFile(path)), before) {
		t.Errorf("an older file reads as %s, or has changed", got)
	}
	older.Close()
	put(t, path, []byte("oink"))
	if _, err := OpenReadOnly(path, first); KindOf(err) != Damaged || string(must(os.ReadFile(path))) != "oink" {
		t.Errorf("damaged file: %v", err)
	}
}

func TestFailedWritesAreWordedPlainly(t *testing.T) {
	for pragma, want := range map[string]string{"max_page_count = 1": "is full", "query_only = on": "is read-only"} {
		db := opened(t, filepath.Join(t.TempDir(), "pig.db"), first)
		must(db.Exec("PRAGMA " + pragma))
		_, err := db.Exec("INSERT INTO rolls VALUES (zeroblob(100000))")
		err = Explain("pig.db", err)
		if err == nil || !strings.HasSuffix(err.Error(), want) {
			t.Errorf("%s: got %v", pragma, err)
		}
	}
}

func TestAFileThatALaterReleaseHasSinceMigratedIsNotWritten(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pig.db")
	old := opened(t, path, first)
	opened(t, path, second)
	err := old.Write(func(tx *sql.Tx) error {
		_, err := tx.Exec("DELETE FROM rolls")
		return err
	})
	if got := ask(t, old, faces); KindOf(err) != Newer || got != "6,1" {
		t.Errorf("got %v, leaving %s", err, got)
	}
}

func TestUnprotectingAFileIsEnoughToWriteItAgain(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pig.db")
	opened(t, path, first).Close()
	protect := os.Chmod(path, 0o400)
	must(OpenReadOnly(path, first)).Close()
	if err := errors.Join(protect, os.Chmod(path, 0o600)); err != nil {
		t.Fatal(err)
	}
	must(opened(t, path, first).Exec("DELETE FROM rolls"))
	if mode := must(os.Stat(path + "-shm")).Mode(); mode&0o200 == 0 { // root could write it regardless
		t.Errorf("the index has mode %v", mode)
	}
}

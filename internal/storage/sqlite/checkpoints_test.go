package sqlite

import (
	"database/sql"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"testing/synctest"
	"time"
)

func TestALongLogLastsOnlyWhileItIsAllowed(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.db")
	db := opened(t, path, first)
	db.idle.Stop()
	for _, allow := range []bool{false, true, false} {
		must(0, db.AllowLongLog(allow))
		for range 6 {
			must(db.Exec("INSERT INTO rolls VALUES (zeroblob(1100000))"))
		}
		if size := must(os.Stat(path + "-wal")).Size(); (size > shortLogBytes) != allow {
			t.Errorf("with a long log allowed %v, it has %d bytes", allow, size)
		}
	}
}

func TestAnIdleFileHasAllOfItselfWithoutTheLog(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path, copied := filepath.Join(t.TempDir(), "a.db"), filepath.Join(t.TempDir(), "b.db")
		db := opened(t, path, first)
		time.Sleep(2 * idleAfter)
		must(0, db.Write(func(tx *sql.Tx) error { _, err := tx.Exec("INSERT INTO rolls VALUES (2)"); return err }))
		time.Sleep(2 * idleAfter)
		put(t, copied, must(os.ReadFile(path)))
		if got := ask(t, opened(t, copied, first), faces); got != "6,2" || hasLog(path) || ask(t, db, "PRAGMA busy_timeout") != "5000" {
			t.Errorf("the file alone has %s", got)
		}
	})
}

func TestOnlyItsOwnerCanReadADatabase(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no such modes")
	}
	dir := t.TempDir()
	opened(t, filepath.Join(dir, "old.db"), first).Close()
	put(t, filepath.Join(dir, "old.db.damaged-1"), nil)
	for _, file := range must(filepath.Glob(dir + "/*")) {
		must(0, os.Chmod(file, 0o644))
	}
	opened(t, filepath.Join(dir, "old.db"), first)
	opened(t, filepath.Join(dir, "new.db"), first)
	for _, file := range must(filepath.Glob(dir + "/*")) {
		if mode := must(os.Stat(file)).Mode(); mode != 0o600 {
			t.Errorf("%s is %v", file, mode)
		}
	}
}

package sqlite

import (
	"os"
	"path/filepath"
	"testing"
)

func TestALongLogLastsOnlyWhileItIsAllowed(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.db")
	db := opened(t, path, first)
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

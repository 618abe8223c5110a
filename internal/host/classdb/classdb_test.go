package classdb

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"testing"
	"time"

	"pig/internal/host/class"
	"pig/internal/sqlite"
)

func event(number int64, kind string) class.Stored {
	return class.Stored{Number: number, At: time.UnixMilli(number), Kind: kind, JSON: `{"name":"');--"}`}
}

func load(t *testing.T, dir string) (classes map[string][]class.Stored, rescued bool) {
	t.Helper()
	db, err := Open(dir, func(sqlite.Rescue) { rescued = true })
	if err != nil {
		t.Fatal(err)
	}
	classes, err = db.Load()
	if err := errors.Join(err, db.Close()); err != nil {
		t.Fatal(err)
	}
	return classes, rescued
}

func TestEventsComeBackInOrderEvenFromADamagedFile(t *testing.T) {
	dir := t.TempDir()
	db, err := Open(dir, nil)
	if err != nil {
		t.Fatal(err)
	}
	if err := errors.Join(
		db.Append("KEPT", []class.Stored{event(1, "opened"), event(2, "failed"), event(3, "failed")}),
		db.Append("GONE", []class.Stored{event(1, "opened")}),
		db.Append("KEPT", []class.Stored{event(2, "joined")}),
		db.Delete("GONE"),
		db.Close(),
	); err != nil {
		t.Fatal(err)
	}
	want := map[string][]class.Stored{"KEPT": {event(1, "opened"), event(2, "joined")}}
	if got, rescued := load(t, dir); !reflect.DeepEqual(got, want) || rescued {
		t.Errorf("got %v", got)
	}

	path := filepath.Join(dir, "class.db")
	content, err := os.ReadFile(path)
	copy(content, "not a database at all")
	if err := errors.Join(err, os.WriteFile(path, content, 0o600)); err != nil {
		t.Fatal(err)
	}
	if got, rescued := load(t, dir); !reflect.DeepEqual(got, want) || !rescued {
		t.Errorf("after damage, got %v", got)
	}
}

package storage

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"testing"
	"time"

	"pig/internal/host/class"
	"pig/internal/host/room"
	"pig/internal/storage/sqlite"
)

func event(number int64, kind string) class.Stored {
	return class.Stored{Number: number, At: time.UnixMilli(number), Kind: kind, JSON: `{"name":"');--"}`}
}

func openClasses(t *testing.T, dir string) *Classes {
	db := must(OpenClasses(dir, func(sqlite.Rescue) {}, nil))
	t.Cleanup(func() { db.Close() })
	return db
}

func TestClassesComeBackWithTheirEventsUntilTheyAreDeleted(t *testing.T) {
	db, day := openClasses(t, t.TempDir()), time.UnixMilli(1e12)
	kept := class.Summary{ID: "KEPT", Day: day, Changed: day.Add(time.Second), Pupils: 3, Activities: 2, Ended: true, Address: "school", Key: room.Token("k").Hash(), Events: 2}
	must(0, errors.Join(
		db.Save(kept, []class.Stored{event(1, "opened"), event(2, "failed"), event(3, "failed")}),
		db.Save(class.Summary{ID: "GONE", Day: day, Address: "school", Events: 2}, []class.Stored{event(1, "opened"), event(2, "joined")}),
		db.Save(class.Summary{ID: "UNUSED", Day: day, Events: 1}, []class.Stored{event(1, "opened")}),
		db.Save(class.Summary{ID: "NEW", Day: day.Add(time.Hour), Events: 1, Settled: true}, []class.Stored{event(1, "opened")}),
		db.Save(kept, []class.Stored{event(2, "joined")}),
		db.Delete("GONE"),
		db.DeleteUnused(day.Add(time.Minute)),
	))
	for name, got := range map[string][]class.Summary{
		"Find": must(db.Find("KEPT", "OTHER")), "OpenedWith": must(db.OpenedWith(kept.Key)), "Unsettled": must(db.Unsettled()), "All": must(db.All())[1:],
	} {
		if !reflect.DeepEqual(got, []class.Summary{kept}) {
			t.Errorf("%s gave %+v", name, got)
		}
	}
	if got := must(db.Events("KEPT")); !reflect.DeepEqual(got, []class.Stored{event(1, "opened"), event(2, "joined")}) {
		t.Errorf("got %v", got)
	}
	for _, id := range []string{"GONE", "UNUSED"} {
		if got := must(db.Find(id)); !reflect.DeepEqual(got, []class.Summary{{ID: id, Day: time.UnixMilli(0), Changed: time.UnixMilli(0), Settled: true, Deleted: true}}) || must(db.Events(id)) != nil {
			t.Errorf("left %+v", got)
		}
	}
	if all, own, err := db.Count("school"); all != 2 || own != 1 || err != nil {
		t.Errorf("counted %d and %d: %v", all, own, err)
	}
}

func TestAClassOfTheLastReleaseIsDoubtedOnlyAfterDamage(t *testing.T) {
	const pageSize = 4096
	for _, damaged := range []bool{false, true} {
		dir := t.TempDir()
		released := must(sqlite.Open(filepath.Join(dir, "class.db"), classMigrations[:1]))
		must(released.Exec(`WITH n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n LIMIT 20)
			INSERT INTO events SELECT '4PYPK', i, 0, 'joined', hex(zeroblob(500)) FROM n`))
		must(0, released.Close())
		content := must(os.ReadFile(filepath.Join(dir, "class.db")))
		if damaged {
			clear(content[len(content)-pageSize:])
		}
		must(0, os.WriteFile(filepath.Join(dir, "class.db"), content, 0o600))
		must(0, must(sqlite.Open(filepath.Join(dir, "class.db"), classMigrations)).Close()) // as if Pig were killed right after the rescue
		if got := must(openClasses(t, dir).Unsettled()); len(got) != 1 || (got[0].Events == class.Doubtful) != damaged {
			t.Errorf("damaged %v: got %+v", damaged, got)
		}
	}
}

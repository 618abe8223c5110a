package storage

import (
	"database/sql"
	"encoding/json"
	"time"

	"pig/internal/host/class"
	"pig/internal/host/room"
)

const classColumns = "id, day, changed, pupils, activities, ended, address, key, events, settled, deleted"

// Find gives the classes that have any of these codes, the deleted among them.
func (db *Classes) Find(ids ...string) ([]class.Summary, error) {
	list, err := json.Marshal(ids)
	if err != nil {
		return nil, err
	}
	return db.classes("id IN (SELECT value FROM json_each(?))", string(list))
}

// OpenedWith gives the classes whose teacher's retry key had this hash.
func (db *Classes) OpenedWith(key room.Hash) ([]class.Summary, error) {
	return db.classes("key = ?", key[:])
}

// All are the classes that have not been deleted, the latest first.
func (db *Classes) All() ([]class.Summary, error) { return db.classes("NOT deleted ORDER BY day DESC") }

// Unsettled are the classes that had work left.
func (db *Classes) Unsettled() ([]class.Summary, error) { return db.classes("settled = 0") }

func (db *Classes) classes(condition string, args ...any) ([]class.Summary, error) {
	return query(db.file, func(rows *sql.Rows) (c class.Summary, _ error) {
		var (
			day, changed int64
			key          []byte
		)
		if rows.Scan(&c.ID, &day, &changed, &c.Pupils, &c.Activities, &c.Ended, &c.Address, &key, &c.Events, &c.Settled, &c.Deleted) != nil {
			c.Events = class.Doubtful // only this class is then treated as damaged
		}
		c.Day, c.Changed = time.UnixMilli(day), time.UnixMilli(changed)
		copy(c.Key[:], key)
		return c, nil
	}, "SELECT "+classColumns+" FROM classes WHERE "+condition, args...)
}

// Count is how many classes there are, and how many of them were made from address.
func (db *Classes) Count(address string) (all, own int, err error) {
	_, err = query(db.file, func(rows *sql.Rows) (any, error) { return nil, rows.Scan(&all, &own) },
		"SELECT count(*), count(*) FILTER (WHERE address = ?) FROM classes WHERE NOT deleted", address)
	return all, own, err
}

// Events are a class's, in order.
func (db *Classes) Events(id string) ([]class.Stored, error) {
	return query(db.file, func(rows *sql.Rows) (event class.Stored, _ error) {
		var at int64
		if rows.Scan(&event.Number, &at, &event.Kind, &event.JSON) != nil {
			event.Kind = "" // only this class is then treated as damaged
		}
		event.At = time.UnixMilli(at)
		return event, nil
	}, "SELECT number, at, kind, json FROM events WHERE class = ? ORDER BY number", id)
}

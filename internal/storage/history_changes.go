package storage

import (
	"cmp"
	"database/sql"
	"errors"
	"maps"
	"slices"

	"pig/internal/history"
	"pig/internal/learn"
)

// changes are the writes that are not on the disk yet, the latest for each game.
type changes struct {
	games       map[history.Key]*snapshot
	deliveries  map[history.Key]report
	assessments map[history.Key]history.Assessment
	confirming  map[string]bool
	misses      map[missKey]learn.Miss
	ratings     map[ratingKey]learn.Rating
	profiles    map[string]history.Profile // by history.PersonKey
}

// report is a delivery with its reason as it is stored.
type report struct {
	history.Delivery
	reasonCode string
}

func noChanges() changes {
	return changes{
		games:       map[history.Key]*snapshot{},
		deliveries:  map[history.Key]report{},
		assessments: map[history.Key]history.Assessment{},
		confirming:  map[string]bool{},
		misses:      map[missKey]learn.Miss{},
		ratings:     map[ratingKey]learn.Rating{},
		profiles:    map[string]history.Profile{},
	}
}

func (c changes) empty() bool {
	return len(c.games)+len(c.deliveries)+len(c.assessments)+len(c.confirming)+len(c.misses)+len(c.ratings)+len(c.profiles) == 0
}

func (c changes) clone() changes {
	return changes{
		maps.Clone(c.games), maps.Clone(c.deliveries), maps.Clone(c.assessments), maps.Clone(c.confirming),
		maps.Clone(c.misses), maps.Clone(c.ratings), maps.Clone(c.profiles),
	}
}

// forget drops what has been written, and keeps what has changed again since.
func (c changes) forget(written changes) {
	dropSame(c.games, written.games)
	dropSame(c.deliveries, written.deliveries)
	dropSame(c.assessments, written.assessments)
	dropSame(c.confirming, written.confirming)
	dropSame(c.misses, written.misses)
	dropSame(c.ratings, written.ratings)
	dropSame(c.profiles, written.profiles)
}

func dropSame[K, V comparable](from, written map[K]V) {
	for key, value := range written {
		if from[key] == value {
			delete(from, key)
		}
	}
}

// oldestFirst lists the games in the order that gives them their numbers.
func (c changes) oldestFirst() []*snapshot {
	return slices.SortedFunc(maps.Values(c.games), func(a, b *snapshot) int {
		return cmp.Or(a.game.Started.Compare(b.game.Started), a.saved.Compare(b.saved))
	})
}

// delivery is the latest news of a record, given what the file says.
func (c changes) delivery(key history.Key, stored history.Delivery) history.Delivery {
	if latest, ok := c.deliveries[key]; ok {
		return latest.Delivery
	}
	if game := c.games[key]; game != nil && stored.State == history.NotSent {
		return game.queued
	}
	return stored
}

func (c changes) write(tx *sql.Tx) error {
	for _, game := range c.oldestFirst() {
		if err := game.write(tx); err != nil {
			return err
		}
	}
	for key, d := range c.deliveries {
		_, err := tx.Exec(`INSERT OR REPLACE INTO outbox (game, server, done_line, state, reason, reason_code)
			SELECT number, ?, ?, ?, '', ? FROM games WHERE key = ?`, d.To.Server, d.To.DoneLine, d.State, d.reasonCode, key)
		if err != nil {
			return err
		}
	}
	for key, a := range c.assessments {
		_, err := tx.Exec(`UPDATE games SET to_assess = 0, (`+assessmentColumns+`) = (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) WHERE key = ?`,
			slices.Concat([]any{a.Errors, a.PerfectChance}, choiceFields(&a), []any{key})...)
		if err != nil {
			return err
		}
	}
	for address := range c.confirming {
		if _, err := tx.Exec(`INSERT OR IGNORE INTO confirming_servers VALUES (?)`, address); err != nil {
			return err
		}
	}
	return errors.Join(c.writePractice(tx), c.writeProfiles(tx))
}

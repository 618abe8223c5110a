package store

import (
	"database/sql"
	"maps"
	"slices"

	"pig/internal/learn/practice"
	"pig/internal/learn/spot"
	"pig/internal/sqlite"
	"pig/model"
)

var _ practice.Notebook = (*Store)(nil)

// Note keeps a missed question of Practice, or drops one that is learnt.
func (s *Store) Note(miss practice.Miss) {
	s.change(func() { s.unsaved.misses[miss.Situation] = miss })
}

// Misses are the questions that are to come back. Rows that no game could have are passed over.
func (s *Store) Misses() ([]practice.Miss, error) {
	s.disk.Lock()
	defer s.disk.Unlock()
	unsaved, misses := s.catchUp(), map[model.Situation]practice.Miss{}
	err := s.file.use(func(db *sqlite.DB) error {
		var (
			miss practice.Miss
			dice string
			due  int64
		)
		return eachRow(db, `SELECT dice, goal, me, opp, turn, streak, due FROM misses WHERE turn <= 2 * ?`, []any{model.MaxGoal},
			[]any{&dice, &miss.Goal, &miss.Me, &miss.Opp, &miss.Turn, &miss.Streak, &due}, func() {
				if miss.Due = fromNanos(due); miss.Dice.UnmarshalText([]byte(dice)) == nil {
					if _, err := spot.Record(miss.Situation); err == nil {
						misses[miss.Situation] = miss
					}
				}
			})
	})
	maps.Copy(misses, unsaved.misses)
	return slices.DeleteFunc(slices.Collect(maps.Values(misses)), func(miss practice.Miss) bool { return miss.Due.IsZero() }), err
}

func writeMiss(tx *sql.Tx, miss practice.Miss) (err error) {
	situation := []any{miss.Dice.String(), miss.Goal, miss.Me, miss.Opp, miss.Turn}
	if miss.Due.IsZero() {
		_, err = tx.Exec(`DELETE FROM misses WHERE (dice, goal, me, opp, turn) = (?, ?, ?, ?, ?)`, situation...)
	} else {
		_, err = tx.Exec(`INSERT OR REPLACE INTO misses (dice, goal, me, opp, turn, streak, due) VALUES (?, ?, ?, ?, ?, ?, ?)`,
			append(situation, miss.Streak, toNanos(miss.Due))...)
	}
	return err
}

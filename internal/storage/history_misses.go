package storage

import (
	"database/sql"
	"maps"
	"slices"

	"pig/internal/learn"
	"pig/internal/storage/sqlite"
	"pig/model"
)

var _ learn.Notebook = (*History)(nil)

// missKey is one player's question.
type missKey struct {
	player    string
	situation model.Situation
}

// Note keeps a missed question of Practice, or drops one that is learnt.
func (s *History) Note(player string, miss learn.Miss) {
	s.change(func() { s.unsaved.misses[missKey{model.FoldName(player), miss.Situation}] = miss })
}

// Misses are the questions that are to come back to a player. Rows that no game could have are passed over.
func (s *History) Misses(player string) ([]learn.Miss, error) {
	s.disk.Lock()
	defer s.disk.Unlock()
	player = model.FoldName(player)
	unsaved, misses := s.catchUp(), map[model.Situation]learn.Miss{}
	err := s.file.use(func(db *sqlite.DB) error {
		var (
			miss learn.Miss
			dice string
			due  int64
		)
		return eachRow(db, `SELECT dice, goal, me, opp, turn, streak, due FROM misses WHERE player = ? AND turn <= 2 * ?`, []any{player, model.MaxGoal},
			[]any{&dice, &miss.Goal, &miss.Me, &miss.Opp, &miss.Turn, &miss.Streak, &due}, func() {
				miss.Due = fromNanos(due)
				if miss.Dice.UnmarshalText([]byte(dice)) == nil {
					if _, err := learn.RecordAt(miss.Situation); err == nil {
						misses[miss.Situation] = miss
					}
				}
			})
	})
	for key, miss := range unsaved.misses {
		if key.player == player {
			misses[key.situation] = miss
		}
	}
	return slices.DeleteFunc(slices.Collect(maps.Values(misses)), func(miss learn.Miss) bool { return miss.Due.IsZero() }), err
}

func writeMiss(tx *sql.Tx, player string, miss learn.Miss) (err error) {
	situation := []any{player, miss.Dice.String(), miss.Goal, miss.Me, miss.Opp, miss.Turn}
	if miss.Due.IsZero() {
		_, err = tx.Exec(`DELETE FROM misses WHERE (player, dice, goal, me, opp, turn) = (?, ?, ?, ?, ?, ?)`, situation...)
	} else {
		_, err = tx.Exec(`INSERT OR REPLACE INTO misses (player, dice, goal, me, opp, turn, streak, due) VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
			append(situation, miss.Streak, toNanos(miss.Due))...)
	}
	return err
}

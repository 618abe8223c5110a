package storage

import (
	"database/sql"
	"maps"
	"slices"

	"pig/internal/history"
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
	s.change(func() { s.unsaved.misses[missKey{history.PersonKey(player), miss.Situation}] = miss })
}

// Misses are the questions that are to come back to a player. Rows that no game could have are passed over.
func (s *History) Misses(player string) ([]learn.Miss, error) {
	s.disk.Lock()
	defer s.disk.Unlock()
	player = history.PersonKey(player)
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
				if miss.Variant.UnmarshalText([]byte(dice)) == nil {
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

// ratingKey is one player's day.
type ratingKey struct {
	player string
	day    int64
}

// NoteRating keeps a player's rating as it stands on its day.
func (s *History) NoteRating(player string, rating learn.Rating) {
	s.change(func() { s.unsaved.ratings[ratingKey{history.PersonKey(player), toNanos(rating.Day)}] = rating })
}

// Ratings has one for each day on which a player practised, in the order of their answers.
func (s *History) Ratings(player string) ([]learn.Rating, error) {
	s.disk.Lock()
	defer s.disk.Unlock()
	player = history.PersonKey(player)
	unsaved, ratings := s.catchUp(), map[int64]learn.Rating{}
	err := s.file.use(func(db *sqlite.DB) error {
		var rating learn.Rating
		var day int64
		return eachRow(db, `SELECT day, rating, answers FROM ratings WHERE player = ?`, []any{player}, []any{&day, &rating.Value, &rating.Answers}, func() {
			rating.Day = fromNanos(day)
			ratings[day] = rating
		})
	})
	for key, rating := range unsaved.ratings {
		if key.player == player {
			ratings[key.day] = rating
		}
	}
	return slices.SortedFunc(maps.Values(ratings), func(a, b learn.Rating) int { return a.Answers - b.Answers }), err
}

func (c changes) writePractice(tx *sql.Tx) error {
	for key, miss := range c.misses {
		if err := writeMiss(tx, key.player, miss); err != nil {
			return err
		}
	}
	for key, rating := range c.ratings {
		if _, err := tx.Exec(`INSERT OR REPLACE INTO ratings VALUES (?, ?, ?, ?)`, key.player, key.day, rating.Value, rating.Answers); err != nil {
			return err
		}
	}
	return nil
}

func writeMiss(tx *sql.Tx, player string, miss learn.Miss) (err error) {
	situation := []any{player, miss.Variant.String(), miss.Goal, miss.Me, miss.Opp, miss.Turn}
	if miss.Due.IsZero() {
		_, err = tx.Exec(`DELETE FROM misses WHERE (player, dice, goal, me, opp, turn) = (?, ?, ?, ?, ?, ?)`, situation...)
	} else {
		_, err = tx.Exec(`INSERT OR REPLACE INTO misses (player, dice, goal, me, opp, turn, streak, due) VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
			append(situation, miss.Streak, toNanos(miss.Due))...)
	}
	return err
}

package storage

import (
	"database/sql"
	"maps"
	"slices"

	"pig/internal/history"
	"pig/internal/storage/sqlite"
	"pig/internal/words"
)

var _ history.Profiles = (*History)(nil)

func init() { sqlite.DefineFunction("person_key", history.PersonKey) }

// personalTables have rows that belong to one person.
var personalTables = []string{"profiles", "misses", "ratings"}

// SaveProfile replaces the one of the same person.
func (s *History) SaveProfile(profile history.Profile) {
	s.change(func() { s.unsaved.profiles[history.PersonKey(profile.Name)] = profile })
}

// Profiles lists the people, the first to come first.
func (s *History) Profiles() (profiles []history.Profile, err error) {
	s.disk.Lock()
	defer s.disk.Unlock()
	unsaved := s.catchUp().profiles
	err = s.file.use(func(db *sqlite.DB) error {
		profiles = nil
		var p history.Profile
		return eachRow(db, `SELECT name, abs(pig % ?), max(lessons, 0) FROM profiles ORDER BY rowid`, []any{history.Pigs},
			[]any{&p.Name, &p.Pig, &p.Lessons}, func() { profiles = append(profiles, p) })
	})
	for i, stored := range profiles {
		if latest, found := unsaved[history.PersonKey(stored.Name)]; found {
			profiles[i] = latest
			delete(unsaved, history.PersonKey(stored.Name))
		}
	}
	for _, key := range slices.Sorted(maps.Keys(unsaved)) {
		profiles = append(profiles, unsaved[key])
	}
	return profiles, err
}

func (c changes) writeProfiles(tx *sql.Tx) error {
	for _, key := range slices.Sorted(maps.Keys(c.profiles)) {
		p := c.profiles[key]
		_, err := tx.Exec(`INSERT INTO profiles VALUES (?1, ?2, ?3, ?4) ON CONFLICT (player) DO UPDATE SET (name, pig, lessons) = (?2, ?3, ?4)`,
			key, p.Name, p.Pig, p.Lessons)
		if err != nil {
			return err
		}
	}
	return nil
}

// Rename gives a person's games, profile and practice another name, in one transaction. A damaged game is left as it is.
// If that name has ratings too, those that rest on more answers are kept.
func (s *History) Rename(from, to string) error {
	const isTheirSeat = `value ->> 'computer' IS NULL AND person_key(coalesce(value ->> 'name', '')) = ?1`
	old := history.PersonKey(from)
	return s.writeNow(func(tx *sql.Tx) error {
		_, err := tx.Exec(`UPDATE games SET players = (
				SELECT json_group_array(json(iif(`+isTheirSeat+`, json_set(value, '$.name', ?2), value))) FROM json_each(players))
			WHERE iif(json_valid(players), EXISTS (SELECT 1 FROM json_each(players) WHERE type = 'object' AND `+isTheirSeat+`), 0)`, old, to)
		if err != nil {
			return err
		}
		_, err = tx.Exec(`DELETE FROM ratings WHERE player = (
			SELECT player FROM ratings WHERE player IN (?, ?) GROUP BY player ORDER BY max(answers) DESC LIMIT 1 OFFSET 1)`, old, history.PersonKey(to))
		if err != nil {
			return err
		}
		for _, table := range personalTables {
			if _, err := tx.Exec(`UPDATE OR REPLACE `+table+` SET player = ? WHERE player = ?`, history.PersonKey(to), old); err != nil {
				return err
			}
		}
		_, err = tx.Exec(`UPDATE profiles SET name = ? WHERE player = ?`, to, history.PersonKey(to))
		return err
	})
}

// Forget drops a person's profile and practice.
func (s *History) Forget(name string) error {
	return s.writeNow(func(tx *sql.Tx) error {
		for _, table := range personalTables {
			if _, err := tx.Exec(`DELETE FROM `+table+` WHERE player = ?`, history.PersonKey(name)); err != nil {
				return err
			}
		}
		return nil
	})
}

// writeNow is for a change to rows that are stored already, which cannot wait in memory.
func (s *History) writeNow(change func(*sql.Tx) error) error {
	s.disk.Lock()
	defer s.disk.Unlock()
	if !s.flush() || s.file.write(change) != nil { // which warn of the cause
		return words.New("saves.not_now")
	}
	return nil
}

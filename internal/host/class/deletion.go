package class

import (
	"cmp"
	"errors"
	"strings"
)

// Delete deletes the class for good: its pupils, its games with their records, and the files of results
// that hold what Pig wrote. kept is the folder of any other files, which are the teacher's.
func (t Teacher) Delete() (kept string, err error) { return t.class.delete() }

// Delete is Teacher.Delete for the host. The code must be exact, apart from case.
func (s *School) Delete(id string) (kept string, err error) {
	id = strings.ToUpper(id)
	switch c, err := s.fetch(id); {
	case c != nil:
		return c.delete()
	case errors.Is(err, errDamaged):
		return s.erase(&state{id: id})
	default:
		return "", cmp.Or(err, ErrUnknown)
	}
}

func (c *Class) delete() (kept string, err error) {
	c.files.mu.Lock()
	defer c.files.mu.Unlock()
	c.commitLock <- struct{}{}
	defer func() { <-c.commitLock }()
	if err := c.whyGone(); err != nil {
		return "", err
	}
	kept, err = c.school.erase(c.current())
	if err == nil {
		c.removeFromMemory(errGone)
	}
	return kept, err
}

// erase deletes the class itself last, so that after a failure or a crash it is there to be deleted again.
func (s *School) erase(class *state) (kept string, err error) {
	removed, err := s.config.Lobby.RemoveClass(class.id)
	if err != nil {
		return "", err
	}
	kept, err = class.removeFiles(s.config.Files)
	if err == nil && removed < class.games() { // the lobby has lost some, whose records may still be there
		err = s.config.DeleteRecordsOf(class.personIDs())
	}
	if err == nil {
		err = s.config.Storage.Delete(class.id)
	}
	if err != nil {
		return "", s.config.Report.WriteFailed(err)
	}
	return kept, nil
}

func (s *state) games() (count int) {
	for range s.matches() {
		count++
	}
	return count
}

func (s *state) personIDs() map[string]bool {
	ids := map[string]bool{}
	for _, p := range s.pupils {
		ids[s.personID(p)] = true
	}
	return ids
}

package class

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"maps"
	"path"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

// Files keep the results, under paths with slashes. They are the teacher's: Pig replaces or deletes one only if it holds what Pig wrote.
type Files interface {
	// Read gives nothing for a file that is missing.
	Read(path string) ([]byte, error)
	// Replace leaves the new content whole, or the old untouched.
	Replace(path string, content []byte) error
	Remove(path string) error
	// RemoveEmpty deletes the empty folders that fit a pattern, and gives the others.
	RemoveEmpty(pattern string) (kept []string, err error)
}

// exportState is how far a class's results have been written to files.
type exportState struct {
	mu sync.Mutex
	// These go by activity. done has the checksum of the results that were last written, and failed those whose last write failed.
	done   map[int]uint32
	failed map[int]bool
	// checked is the last state whose results were all found filed.
	checked atomic.Pointer[state]
}

// fileNote is what Pig remembers of an activity's file. Its numbers are checksums.
type fileNote struct {
	// path has slashes, and is within the data folder.
	path string
	// written is of the content that Pig last wrote, and before of what that replaced.
	written, before uint32
	// results is of the results that the file was made from, as Pig would write them today.
	results uint32
}

// filed is stored before its file is written, so that after a crash Pig recognises both the old content and the new.
type filed struct {
	Activity int    `json:"activity"`
	Checksum uint32 `json:"checksum"`
	Before   uint32 `json:"before,omitzero"`
	// Path is empty from releases up to 1.1.0, which filed a class under the day on which it was opened.
	Path string `json:"path,omitzero"`
	// Earlier means that an older release wrote the file in another format. It counts as up to date until the results change.
	Earlier bool `json:"earlier,omitzero"`
}

func (e *filed) apply(d *draft) error {
	if e.Activity < 1 || e.Activity > len(d.activities) || e.Path != "" && !strings.HasSuffix(path.Dir(e.Path), "-"+d.id) {
		return errNoResults
	}
	note := fileNote{path: e.Path, written: e.Checksum, before: e.Before, results: e.Checksum}
	if e.Path == "" {
		d.taught = d.began
		note.path = d.folder() + "/" + d.fileName(e.Activity)
	}
	if e.Earlier {
		note.results = checksum(csvOf(d.results(e.Activity)))
	}
	d.note(e.Activity, note)
	return nil
}

func (d *draft) note(activity int, note fileNote) {
	all := map[int]fileNote{}
	maps.Copy(all, d.filed)
	all[activity], d.filed = note, all
}

// freezeFiles keeps Pig from ever overwriting the present files, since they may hold results that the class has lost.
func (d *draft) freezeFiles() {
	for number := 1; number <= len(d.activities); number++ {
		d.note(number, fileNote{path: d.filed[number].path, results: checksum(csvOf(d.results(number)))})
	}
}

func checksum(content []byte) uint32 { return crc32.ChecksumIEEE(content) }

// folder stays what it was when the first file went into it, even in another time zone.
func (s *state) folder() string {
	for _, note := range s.filed {
		if note.path != "" {
			return path.Dir(note.path)
		}
	}
	return "classes/" + s.day().Format(time.DateOnly) + "-" + s.id
}

func (s *state) fileName(number int) string {
	return fmt.Sprintf("%d-%s.csv", number, s.activities[number-1].kind())
}

// export writes the results that have changed. A class in which nothing was played gets no folder.
func (c *Class) export() {
	c.files.mu.Lock()
	defer c.files.mu.Unlock()
	s := c.current()
	if s == c.files.checked.Load() || s.taught.IsZero() || c.whyGone() != nil {
		return
	}
	failed := map[int]bool{}
	for number := 1; number <= len(s.activities); number++ {
		if _, hasFile := s.filed[number]; hasFile && !s.hasCurrentTable(number) {
			continue // the file has the league's table, and must not lose it while that is worked out again
		}
		content := csvOf(s.results(number))
		if c.files.done[number] == checksum(content) { // so a file that the teacher has moved or deleted stays away
			continue
		}
		delete(c.files.done, number)
		if err := c.exportActivity(s, number, content); err != nil {
			c.school.config.Report(fmt.Errorf("the results of class %s are not in the data folder yet: %w", c.id, err))
			failed[number] = true
		} else {
			c.files.done[number] = checksum(content)
		}
	}
	c.files.failed = failed
	// Storing the filed events has made a new state, with the same results.
	if now := c.current(); len(failed) == 0 && now.version == s.version && now.hasTablesOf(s) {
		c.files.checked.Store(now)
	}
}

// hasTablesOf reports whether both states have the same league tables. A new table does not raise the version.
func (s *state) hasTablesOf(other *state) bool {
	for i, a := range s.activities {
		if a, isLeague := a.(*ruleLeague); isLeague && a.table != other.activities[i].(*ruleLeague).table {
			return false
		}
	}
	return true
}

// exportActivity writes one activity's results. If someone has edited the file, new results go to a numbered copy beside it.
func (c *Class) exportActivity(s *state, number int, content []byte) error {
	note, first := s.filed[number], s.folder()+"/"+s.fileName(number)
	e := &filed{Activity: number, Checksum: checksum(content), Path: cmp.Or(note.path, first)}
	for copyNumber := 2; ; copyNumber++ {
		there, err := c.school.config.Files.Read(e.Path)
		if err != nil {
			return err
		}
		e.Before = checksum(there) // which is 0 for a file that is missing or empty
		wasWritten := e.Before != 0 && e.Before != note.before && !c.files.failed[number]
		switch {
		case e.Checksum == note.results && (e.Before == e.Checksum || wasWritten && copyNumber == 2):
			return nil
		case e.Before == 0 || e.Before == e.Checksum || e.Path == note.path && note.isUnedited(e.Before):
			return c.noteAndWrite(e, note, content)
		}
		e.Path = fmt.Sprintf("%s-%d.csv", strings.TrimSuffix(first, ".csv"), copyNumber)
	}
}

func (n fileNote) isUnedited(checksum uint32) bool {
	return checksum == n.written || checksum == n.before
}

func (c *Class) noteAndWrite(e *filed, last fileNote, content []byte) error {
	if e.Path != last.path || e.Checksum != last.written || e.Before != last.before {
		if err := c.change(func(*state) (event, error) { return e, nil }); err != nil {
			return err
		}
	}
	return c.school.config.Files.Replace(e.Path, content)
}

// removeFiles deletes those that are as Pig left them. kept is their folder, if anything else is in it.
func (s *state) removeFiles(from Files) (kept string, err error) {
	for _, note := range s.filed {
		if there, err := from.Read(note.path); err == nil && note.isUnedited(checksum(there)) {
			if err := from.Remove(note.path); err != nil {
				return "", err
			}
		}
	}
	folders, err := from.RemoveEmpty("classes/*-" + s.id) // a damaged class may not know its day
	return cmp.Or(folders...), err
}

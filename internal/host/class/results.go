package class

import (
	"bytes"
	"context"
	"fmt"
	"hash/crc32"
	"maps"
	"strconv"
	"sync"
	"time"

	"pig/internal/host/lobby"
	"pig/internal/sheet"
)

// Results is an activity's CSV, with a name for its file. Activities count from 1, and 0 is the latest.
// It waits a while for a league whose table is being worked out.
func (t Teacher) Results(ctx context.Context, number int) (name string, content []byte, err error) {
	s := t.class.current()
	if number == 0 && len(s.activities) == 0 {
		return s.id + ".csv", csvOf(s.register()), nil
	} else if number == 0 {
		number = len(s.activities)
	}
	if number < 1 || number > len(s.activities) {
		return "", nil, refuse(lobby.Unknown, "class.no_results")
	}
	s = t.class.awaitTable(ctx, number)
	return s.id + "-" + s.fileName(number), csvOf(s.activities[number-1].results(s)), nil
}

// awaitTable gives the class once that activity, if it is a league, has all its rules ranked, or else as it stands.
func (c *Class) awaitTable(ctx context.Context, number int) *state {
	const longest, every = 10 * time.Second, 20 * time.Millisecond
	ctx, cancel := context.WithTimeout(ctx, longest)
	defer cancel()
	for {
		s := c.current()
		if a, isLeague := s.activities[number-1].(*contest); !isLeague || a.isRanked(s) {
			return s
		}
		select {
		case <-time.After(every):
		case <-ctx.Done():
			return s
		}
	}
}

// register is the results before any activity.
func (s *state) register() [][]any {
	rows := [][]any{{"name", "score"}}
	for p := range s.present() {
		rows = append(rows, []any{p.Name, 0})
	}
	return rows
}

func (s *state) folder() string { return "classes/" + s.began.Format(time.DateOnly) + "-" + s.id }

func (s *state) fileName(number int) string {
	return fmt.Sprintf("%d-%s.csv", number, s.activities[number-1].kind())
}

// cell is empty for what is not known.
func cell[T any](value *T) any {
	if value == nil {
		return ""
	}
	return *value
}

// ruleText is a cell that pig league can read back, line ends and all.
type ruleText string

// csvOf takes every cell that is no number for someone's text.
func csvOf(rows [][]any) []byte {
	cells := make([][]string, len(rows))
	for i, row := range rows {
		for _, value := range row {
			switch value := value.(type) {
			case int:
				cells[i] = append(cells[i], strconv.Itoa(value))
			case float64:
				cells[i] = append(cells[i], sheet.Fraction(value))
			case ruleText:
				cells[i] = append(cells[i], sheet.Lines(string(value)))
			default:
				cells[i] = append(cells[i], sheet.Text(fmt.Sprint(value)))
			}
		}
	}
	var text bytes.Buffer
	_ = sheet.Write(&text, cells) // a buffer takes anything
	return text.Bytes()
}

// files is how far a class's results have been written out.
type files struct {
	mu      sync.Mutex
	checked *state
}

// filed notes what a file holds, so that a restart does not write over what the teacher has added to it.
type filed struct {
	Activity int    `json:"activity"`
	Checksum uint32 `json:"checksum"`
	// Earlier means that an earlier release wrote the file, in a form of its own. It stands for the results as they then were.
	Earlier bool `json:"earlier,omitzero"`
}

func (e *filed) apply(d *draft) error {
	all := map[int]uint32{}
	maps.Copy(all, d.filed)
	all[e.Activity], d.filed = e.Checksum, all
	if e.Earlier && e.Activity >= 1 && e.Activity <= len(d.activities) {
		all[e.Activity] = crc32.ChecksumIEEE(csvOf(d.activities[e.Activity-1].results(&d.state)))
	}
	return nil
}

func (c *Class) file() { c.fileAll() }

// fileAll writes the results that have changed, and reports whether all are now safe.
func (c *Class) fileAll() bool {
	c.files.mu.Lock()
	defer c.files.mu.Unlock()
	s := c.current()
	if s == c.files.checked {
		return true
	}
	for i, a := range s.activities {
		content := csvOf(a.results(s))
		e := &filed{Activity: i + 1, Checksum: crc32.ChecksumIEEE(content)}
		if s.filed[e.Activity] == e.Checksum {
			continue
		}
		if err := c.school.config.File(s.folder()+"/"+s.fileName(e.Activity), content); err != nil {
			c.school.config.Report(fmt.Errorf("the results of class %s are not in the data folder yet: %w", c.id, err))
			return false
		}
		_ = c.change(func(*state) (event, error) { return e, nil }) // without it, the file is only written again
	}
	c.files.checked = s
	return true
}

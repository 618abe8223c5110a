package class

import (
	"bytes"
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"pig/internal/sheet"
	"pig/internal/words"
)

// Results is an activity's CSV, with a name for its file. Activities count from 1, and 0 is the latest.
// It waits a while for a league whose table is being worked out.
func (t Teacher) Results(ctx context.Context, number int) (name string, content []byte, err error) {
	s := t.class.current()
	if number == 0 && len(s.activities) == 0 {
		return s.id + ".csv", csvOf(s.nameList()), nil
	} else if number == 0 {
		number = len(s.activities)
	}
	if number < 1 || number > len(s.activities) {
		return "", nil, errNoResults
	}
	ctx, cancel := context.WithTimeout(ctx, tableTimeout)
	defer cancel()
	s = t.class.awaitTable(ctx, number)
	return s.id + "-" + s.fileName(number), csvOf(s.results(number)), nil
}

const tableTimeout = 10 * time.Second

func (s *state) results(number int) [][]any { return s.activities[number-1].results(s.during(number)) }

// hasCurrentTable is false for a league whose table is behind.
func (s *state) hasCurrentTable(number int) bool {
	a, isLeague := s.activities[number-1].(*ruleLeague)
	return !isLeague || a.isRanked(s.during(number))
}

// awaitTable gives the class once that activity is worked out, or else as it stands when ctx ends.
func (c *Class) awaitTable(ctx context.Context, number int) *state {
	const every = 20 * time.Millisecond
	for {
		s := c.current()
		if s.hasCurrentTable(number) {
			return s
		}
		select {
		case <-time.After(every):
		case <-ctx.Done():
			return s
		}
	}
}

// nameList stands in for the results before any activity.
func (s *state) nameList() [][]any {
	rows := [][]any{{term("column.name"), term("column.score")}}
	for p := range s.present() {
		rows = append(rows, []any{p.Name, 0})
	}
	return rows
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

// terms is a cell of Pig's own words. A CSV has them in English, for programs.
type terms []words.Message

// cellSeparator joins the parts of a cell.
const cellSeparator = " + "

func term(id string, with ...words.With) terms { return terms{words.New(id, with...)} }

// cellIn gives a cell as a number or a string, with Pig's own words in a language.
func cellIn(language *words.Language, value any) any {
	switch value := value.(type) {
	case terms:
		texts := make([]string, len(value))
		for i, message := range value {
			texts[i] = language.Text(message)
		}
		return strings.Join(texts, cellSeparator)
	case words.Message:
		return language.Text(value)
	case ruleText:
		return string(value)
	default:
		return value
	}
}

// csvOf treats every cell that is not a number as untrusted text.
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
				cells[i] = append(cells[i], sheet.Text(fmt.Sprint(cellIn(words.English, value))))
			}
		}
	}
	var text bytes.Buffer
	_ = sheet.Write(&text, cells) // a buffer takes anything
	return text.Bytes()
}

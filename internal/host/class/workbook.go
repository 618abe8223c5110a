package class

import (
	"context"
	"fmt"
	"time"

	"pig/internal/sheet"
	"pig/internal/words"
)

var sheetNames = map[string]string{
	"shared": "column.sheet_shared", "pairs": "column.sheet_pairs", "league": "column.sheet_league", "practice": "practice.title", "what_if": "column.sheet_what_if",
}

// Workbook is all the results for a spreadsheet, with a name for its file: a sheet
// for each activity, with a row for every pupil. It waits for leagues as Results does.
func (t Teacher) Workbook(ctx context.Context, language *words.Language) (name string, content []byte, err error) {
	ctx, cancel := context.WithTimeout(ctx, tableTimeout)
	defer cancel()
	s := t.class.current()
	var sheets []sheet.Sheet
	for i, a := range s.activities {
		then := t.class.awaitTable(ctx, i+1)
		sheets = append(sheets, sheet.Sheet{
			Name: fmt.Sprint(i+1, " ", language.Say(sheetNames[a.kind()])),
			Rows: translated(then.withEveryPupil(then.results(i+1)), language),
		})
	}
	if len(sheets) == 0 {
		sheets = []sheet.Sheet{{Name: s.id, Rows: translated(s.nameList(), language)}}
	}
	content, err = sheet.Workbook(sheets)
	return s.day().Format(time.DateOnly) + "-" + s.id + ".xlsx", content, err
}

// withEveryPupil adds a row with only a name for each pupil of the class who took no part.
func (s *state) withEveryPupil(rows [][]any) [][]any {
	listed := map[any]int{}
	for _, row := range rows[1:] {
		listed[row[0]]++
	}
	for p := range s.present() {
		listed[p.Name]--
		if listed[p.Name] < 0 {
			rows = append(rows, []any{p.Name})
		}
	}
	return rows
}

func translated(rows [][]any, language *words.Language) [][]any {
	for _, row := range rows {
		for i, value := range row {
			row[i] = cellIn(language, value)
		}
	}
	return rows
}

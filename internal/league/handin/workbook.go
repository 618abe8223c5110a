package handin

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"github.com/xuri/excelize/v2"
)

// readWorkbook reads the one visible sheet that has rules, or else the first that has anything.
func (r *reader) readWorkbook(place string, data []byte) error {
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: maxArchive, UnzipXMLSizeLimit: maxArchive})
	if err != nil {
		return fmt.Errorf("this workbook cannot be read: %w", err)
	}
	defer book.Close()
	var filled, withRules []string
	tables := map[string]table{}
	for _, name := range book.GetSheetList() {
		if visible, err := book.GetSheetVisible(name); err != nil || !visible {
			continue
		}
		rows, err := rowsOfSheet(book, name)
		if err != nil {
			return fmt.Errorf("the sheet %q cannot be read: %w", name, err)
		}
		tables[name] = r.newTable(rows)
		if len(rows) > 0 {
			filled = append(filled, name)
		}
		if tables[name].strategies() > 0 {
			withRules = append(withRules, name)
		}
	}
	if len(withRules) > 1 {
		return fmt.Errorf("the sheets %s each have rules; save the one that counts as a file of its own", excerpt(strings.Join(withRules, ", ")))
	}
	if len(filled) == 0 {
		return errors.New("the workbook is empty")
	}
	chosen := append(withRules, filled...)[0]
	if len(filled) > 1 {
		r.note(place, "of its sheets, %q is read", chosen)
	}
	return r.takeTable(place, tables[chosen])
}

func rowsOfSheet(book *excelize.File, name string) (rows []row, err error) {
	sheet, err := book.Rows(name)
	if err != nil {
		return nil, err
	}
	defer sheet.Close()
	for line := 1; sheet.Next() && len(rows) <= maxRows; line++ {
		cells, err := sheet.Columns()
		if err != nil {
			return nil, err
		}
		if r := (row{cells[:min(len(cells), maxColumns)], line}); r.filled() > 0 {
			rows = append(rows, r)
		}
	}
	return rows, sheet.Error()
}

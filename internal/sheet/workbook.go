package sheet

import (
	"errors"
	"fmt"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"
)

// Sheet is one page of a workbook.
type Sheet struct {
	Name string
	// Rows begin with a heading. A cell is a string, which stays text, an int, or a float64, which is shown as a percentage.
	Rows [][]any
}

// Workbook is an .xlsx file.
func Workbook(sheets []Sheet) ([]byte, error) {
	book := excelize.NewFile()
	defer book.Close()
	bold, boldErr := book.NewStyle(&excelize.Style{Font: &excelize.Font{Bold: true}})
	percent, percentErr := book.NewStyle(&excelize.Style{CustomNumFmt: new("0.0%")})
	if err := errors.Join(boldErr, percentErr, book.SetSheetName(book.GetSheetName(0), sheets[0].Name)); err != nil {
		return nil, err
	}
	for _, sheet := range sheets {
		if err := sheet.addTo(book, bold, percent); err != nil {
			return nil, err
		}
	}
	content, err := book.WriteToBuffer()
	return content.Bytes(), err
}

func (s Sheet) addTo(book *excelize.File, bold, percent int) error {
	if _, err := book.NewSheet(s.Name); err != nil {
		return err
	}
	out, err := book.NewStreamWriter(s.Name)
	if err != nil {
		return err
	}
	err = out.SetPanes(&excelize.Panes{Freeze: true, XSplit: 1, YSplit: 1, TopLeftCell: "B2", ActivePane: "bottomRight"})
	for column := range s.Rows[0] {
		err = errors.Join(err, out.SetColWidth(column+1, column+1, s.width(column)))
	}
	for i, row := range s.Rows {
		cells := make([]any, len(row))
		for j, value := range row {
			switch _, isFraction := value.(float64); {
			case i == 0:
				cells[j] = excelize.Cell{StyleID: bold, Value: value}
			case isFraction:
				cells[j] = excelize.Cell{StyleID: percent, Value: value}
			case value != "":
				cells[j] = value
			}
		}
		err = errors.Join(err, out.SetRow(fmt.Sprint("A", i+1), cells))
	}
	return errors.Join(err, out.Flush())
}

// width is in characters, and shows a whole name.
func (s Sheet) width(column int) float64 {
	const narrowest, widest, margin = 7, 45, 2
	longest := narrowest
	for _, row := range s.Rows {
		if column < len(row) {
			text, _ := row[column].(string)
			longest = max(longest, utf8.RuneCountInString(text))
		}
	}
	return float64(min(longest, widest) + margin)
}

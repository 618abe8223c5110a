package cli

import (
	"strings"

	"github.com/rivo/uniseg"

	"pig/internal/textfile"
)

// columns is a table for a terminal. Unlike text/tabwriter, it aligns each
// column its own way and knows that some characters are two cells wide.
type columns struct {
	// align has a letter for each column, l or r; the last stands for any further ones.
	align string
	rows  [][]string
}

// add appends a row. Its cells may be anyone's text.
func (c *columns) add(cells ...string) {
	row := make([]string, len(cells))
	for i, cell := range cells {
		row[i] = textfile.Printable(cell)
	}
	c.rows = append(c.rows, row)
}

func (c *columns) String() string {
	widths := map[int]int{}
	for _, row := range c.rows {
		for i, cell := range row {
			widths[i] = max(widths[i], uniseg.StringWidth(cell))
		}
	}
	var text strings.Builder
	for _, row := range c.rows {
		line := make([]string, len(row))
		for i, cell := range row {
			padding := strings.Repeat(" ", widths[i]-uniseg.StringWidth(cell))
			line[i] = cell + padding
			if c.align[min(i, len(c.align)-1)] == 'r' {
				line[i] = padding + cell
			}
		}
		text.WriteString(strings.TrimRight(strings.Join(line, "  "), " ") + "\n")
	}
	return text.String()
}

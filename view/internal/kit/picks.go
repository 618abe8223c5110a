package kit

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// Picks is the numbers from 1, any of which may be picked: by a click, or by the arrows and Space.
type Picks struct {
	control
	// Picked goes by the number, less 1.
	Picked  []bool
	cursor  int
	flipped func(number int)
}

const picksInRow, picksRowHeight = 10, 38

// NewPicks has no numbers until Set. It leaves it to flipped to change them.
func NewPicks(flipped func(number int)) *Picks {
	p := &Picks{flipped: flipped}
	p.Extend(p, p.paint)
	return p
}

// Set changes how many numbers there are, and which are picked.
func (p *Picks) Set(picked []bool) {
	p.Picked, p.cursor = picked, min(p.cursor, len(picked)-1)
	p.minSize.Height = picksRowHeight * float32((len(picked)+picksInRow-1)/picksInRow)
	p.Refresh()
}

func (p *Picks) cell(a Area, index int) Area {
	row := Rect(a.X, a.Y+picksRowHeight*float32(index/picksInRow), a.W, picksRowHeight)
	return row.Column(index%picksInRow, min(len(p.Picked), picksInRow), 0)
}

// Tapped flips the number under the pointer.
func (p *Picks) Tapped(event *fyne.PointEvent) {
	whole, at := p.Drawn(event.Position)
	index := int(at.Y/picksRowHeight)*picksInRow + int(at.X/whole.W*float32(min(len(p.Picked), picksInRow)))
	if isFirstClick(event) && index >= 0 && index < len(p.Picked) {
		p.cursor = index
		p.flipped(index + 1)
	}
}

// KeyDown flips a number on Space.
func (p *Picks) KeyDown(event *fyne.KeyEvent) {
	if event.Name == fyne.KeySpace {
		p.flipped(p.cursor + 1)
	} else {
		p.control.KeyDown(event)
	}
}

// TypedKey takes the arrows.
func (p *Picks) TypedKey(event *fyne.KeyEvent) {
	by, isArrow := map[fyne.KeyName]int{fyne.KeyLeft: -1, fyne.KeyRight: 1, fyne.KeyUp: -picksInRow, fyne.KeyDown: picksInRow}[event.Name]
	if !isArrow {
		p.control.TypedKey(event)
		return
	}
	p.cursor = max(0, min(p.cursor+by, len(p.Picked)-1))
	p.Refresh()
}

func (p *Picks) paint(pen *Pen, a Area) {
	for i, picked := range p.Picked {
		cell, face := p.cell(a, i).Inset(2, 2), StrongFont.Sized(14).Centred()
		if picked {
			pen.Box(cell, 9, InkLoss)
			face.Ink = InkOnColour
		} else {
			pen.EdgedBox(cell, 9, InkCard, theme.ColorNameInputBorder, 1)
		}
		if i == p.cursor {
			p.focusRing(pen, cell.Inset(1, 1), 8)
		}
		pen.Text(strconv.Itoa(i+1), cell, face)
	}
}

package board

import (
	"strconv"

	"fyne.io/fyne/v2"

	"pig/internal/present"
	"pig/internal/words"
	"pig/model"
	"pig/view/internal/kit"
)

// turnList is the finished turns, the latest first.
type turnList struct {
	kit.Group
	board *Board
	panel *kit.Sketch
	rows  *kit.List
}

const (
	turnHeadingHeight = 20
	turnRowHeight     = 24
)

func newTurnList(b *Board) *turnList {
	t := &turnList{board: b}
	t.panel = kit.NewSketch(0, func(p *kit.Pen, a kit.Area) {
		p.Card(a)
		heading := a.Inset(12, 4)
		heading = heading.CutTop(turnHeadingHeight)
		p.Text(words.Say("window.turns.heading"), heading, kit.SmallFont.Sized(11))
		p.Text(words.Say("window.turns.score"), heading, kit.SmallFont.Sized(11).Right())
	})
	t.rows = kit.NewList(turnRowHeight, func() int { return len(b.finishedTurns()) }, t.paintRow)
	t.Assemble(func(a kit.Area, place func(fyne.CanvasObject, kit.Area)) {
		place(t.panel, a)
		a = a.Inset(4, 4)
		a.CutTop(turnHeadingHeight)
		place(t.rows, a)
	}, t.panel, t.rows)
	return t
}

func (t *turnList) update() {
	t.panel.Refresh()
	t.rows.Refresh()
}

func (t *turnList) paintRow(p *kit.Pen, a kit.Area, row int) {
	turns := t.board.finishedTurns()
	turn := turns[len(turns)-1-row]
	face := kit.StrongFont.Sized(13)
	a = a.Inset(8, 0)

	var nameWidth float32 = 70
	if !t.board.isDuel() {
		nameWidth = 80
	}
	p.Text(t.board.table.Name(turn.Seat), a.CutLeft(nameWidth), face.In(SeatInk(turn.Seat)))
	p.Text(strconv.Itoa(turn.Score), a.CutRight(36), face.Right())
	outcome := words.Say(present.Outcome(turn), words.With{"points": turn.Points})
	if turn.Ending == model.Lost {
		p.Text(outcome, a.CutRight(kit.SmallFont.Width(outcome)+4), kit.SmallFont.In(kit.InkLoss).Right())
	} else {
		p.Text(outcome, a.CutRight(34), kit.SmallFont.In(kit.InkText).Right())
	}
	// In figures: a list of drawn dice would be most of the work of each frame.
	p.Text(present.Faces(turn), a.Inset(4, 0), kit.SmallFont)
}

package view

import (
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"

	"pig/model"
)

// turnList is the finished turns, the latest first.
type turnList struct {
	group
	board *board
	panel *sketch
	rows  *list
}

const (
	turnHeadingHeight = 20
	turnRowHeight     = 24
)

func newTurnList(b *board) *turnList {
	t := &turnList{board: b}
	t.panel = newSketch(0, func(p *pen, a area) {
		p.card(a)
		heading := a.inset(12, 4)
		heading = heading.cutTop(turnHeadingHeight)
		p.text("Turns, latest first", heading, smallFont.sized(11))
		p.text("Score", heading, smallFont.sized(11).right())
	})
	t.rows = b.window.newList(turnRowHeight, func() int { return len(b.finishedTurns()) }, t.paintRow)
	t.assemble(func(a area, place func(fyne.CanvasObject, area)) {
		place(t.panel, a)
		a = a.inset(4, 4)
		a.cutTop(turnHeadingHeight)
		place(t.rows, a)
	}, t.panel, t.rows)
	return t
}

func (t *turnList) update() {
	t.panel.Refresh()
	t.rows.Refresh()
}

func (t *turnList) paintRow(p *pen, a area, row int) {
	turns := t.board.finishedTurns()
	turn := turns[len(turns)-1-row]
	face := strongFont.sized(13)
	a = a.inset(8, 0)

	p.text(t.board.players.names[turn.Seat], a.cutLeft(70), face.in(seatInk(turn.Seat)))
	p.text(strconv.Itoa(turn.Score), a.cutRight(36), face.right())
	if turn.Ending == model.Lost {
		lost := fmt.Sprintf("lost %d", turn.Points)
		p.text(lost, a.cutRight(smallFont.width(lost)+4), smallFont.in(inkLoss).right())
	} else {
		p.text(fmt.Sprintf("+%d", turn.Points), a.cutRight(34), smallFont.in(inkText).right())
	}
	// In figures: a list of drawn dice would be most of the work of each frame.
	p.text(faceList(turn.Faces), a.inset(4, 0), smallFont)
}

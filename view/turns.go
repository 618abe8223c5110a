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

const turnRowHeight = 26

func newTurnList(b *board) *turnList {
	t := &turnList{board: b}
	t.panel = newSketch(0, func(p *pen, a area) {
		p.card(a)
		if len(b.finishedTurns()) == 0 {
			p.text("Turns will be listed here.", a, smallFont.centred())
		}
	})
	t.rows = b.window.newList(turnRowHeight, func() int { return len(b.finishedTurns()) }, t.paintRow)
	t.assemble(func(a area, place func(fyne.CanvasObject, area)) {
		place(t.panel, a)
		place(t.rows, a.inset(4, 6))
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
	p.text(strconv.Itoa(turn.Score), a.cutRight(32), face.right())
	if turn.Ending == model.Lost {
		p.text("lost", a.cutRight(34), smallFont.in(inkLoss).right())
	} else {
		p.text(fmt.Sprintf("+%d", turn.Points), a.cutRight(34), smallFont.in(inkText).right())
	}
	// In figures: a list of drawn dice would be most of the work of each frame.
	p.text(faceList(turn.Faces), a.inset(2, 0), smallFont)
}

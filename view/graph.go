package view

import (
	"fyne.io/fyne/v2"

	"pig/ai/review"
)

// graph is one player's win chance over a game, with the errors marked. A click or a drag picks a move.
type graph struct {
	sketch
	page *reviewPage
}

func newGraph(page *reviewPage) *graph {
	g := &graph{page: page}
	g.extend(g, g.paint)
	return g
}

// MinSize takes what a tall window has to spare.
func (g *graph) MinSize() fyne.Size {
	const restOfPage = 540
	return fyne.NewSize(0, max(140, min(g.page.window.window.Canvas().Size().Height-restOfPage, 480)))
}

func graphPlot(a area) area {
	a = a.inset(12, 12)
	a.cutTop(16)
	a.cutLeft(30)
	return a
}

func (g *graph) pick(at fyne.Position) {
	plot := graphPlot(areaOf(g.Size()))
	g.page.show(int((at.X-plot.x)/plot.w*float32(len(g.page.review.Moves)) + 0.5))
}

func (g *graph) Tapped(event *fyne.PointEvent) { g.pick(event.Position) }
func (g *graph) Dragged(event *fyne.DragEvent) { g.pick(event.Position) }
func (g *graph) DragEnd()                      {}

func (g *graph) paint(p *pen, a area) {
	p.card(a)
	plot, moves := graphPlot(a), g.page.review.Moves
	// point is the chance before move number step.
	point := func(step int) fyne.Position {
		chance := g.page.review.Start
		if step > 0 {
			chance = moves[step-1].Chance
		}
		if g.page.seat == 1 {
			chance = 1 - chance
		}
		return plot.at(float32(step)/float32(len(moves)), 1-float32(chance))
	}
	g.paintHeading(p, area{a.x + 12, a.y + 4, a.w - 24, 18})
	paintScale(p, plot, "100%", "50%", "0%")

	cursor := point(g.page.step)
	p.line(fyne.NewPos(cursor.X, plot.y), fyne.NewPos(cursor.X, plot.y+plot.h), inkMuted, 1)
	stride := max(1, len(moves)/int(max(1, plot.w))) // no more lines than pixels
	for step := 0; step < len(moves); step += stride {
		p.line(point(step), point(min(step+stride, len(moves))), seatInk(moves[step].Seat), 2)
	}
	for step, move := range moves {
		if isError(move) {
			paintMark(p, point(step), move.Grade)
		}
	}
	p.outline(around(cursor, 8), 8, inkText, 2)
}

func (g *graph) paintHeading(p *pen, a area) {
	face := smallFont.sized(11)
	for _, grade := range []review.Grade{review.Blunder, review.Mistake, review.Inaccuracy} {
		p.text(grade.String(), a.cutRight(face.width(grade.String())), face)
		paintMark(p, a.cutRight(20).at(0.6, 0.5), grade)
	}
	title := "Your win chance"
	if !g.page.players.isYou(g.page.seat) {
		title = "Win chance: " + g.page.players.subject(g.page.seat)
	}
	p.text(title, a, face)
}

// paintMark tells the grades apart by shape as well as by colour.
func paintMark(p *pen, at fyne.Position, grade review.Grade) {
	switch grade {
	case review.Blunder:
		p.box(around(at, 5), 1, gradeInk(grade))
	case review.Mistake:
		p.pill(around(at, 4.5), gradeInk(grade))
	default:
		p.edgedBox(around(at, 4), 4, inkCard, gradeInk(grade), 2)
	}
}

// paintScale rules a plot with evenly spaced lines, labelled from the top.
func paintScale(p *pen, plot area, labels ...string) {
	for i, label := range labels {
		down := float32(i) / float32(len(labels)-1)
		p.line(plot.at(0, down), plot.at(1, down), inkLine, 1)
		p.text(label, area{plot.x - 40, plot.at(0, down).Y - 8, 36, 16}, smallFont.sized(11).right())
	}
}

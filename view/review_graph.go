package view

import (
	"fyne.io/fyne/v2"

	"pig/ai/review"
	"pig/internal/words"
	"pig/view/internal/board"
	"pig/view/internal/kit"
)

// graph is one player's win chance over a game, with the errors marked. A click or a drag picks a move.
type graph struct {
	kit.Sketch
	page *reviewPage
}

func newGraph(page *reviewPage) *graph {
	g := &graph{page: page}
	g.Extend(g, g.paint)
	return g
}

// MinSize takes what a tall window has to spare.
func (g *graph) MinSize() fyne.Size {
	const restOfPage = 570
	return fyne.NewSize(0, max(140, min(g.page.shell.Canvas().Size().Height-restOfPage, 480)))
}

func graphPlot(a kit.Area) kit.Area {
	a = a.Inset(12, 12)
	a.CutTop(16)
	a.CutLeft(30)
	return a
}

func (g *graph) pick(at fyne.Position) {
	plot := graphPlot(kit.AreaOf(g.Size()))
	g.page.show(int((at.X-plot.X)/plot.W*float32(len(g.page.review.Moves)) + 0.5))
}

func (g *graph) Tapped(event *fyne.PointEvent) { g.pick(event.Position) }
func (g *graph) Dragged(event *fyne.DragEvent) { g.pick(event.Position) }
func (g *graph) DragEnd()                      {}

func (g *graph) paint(p *kit.Pen, a kit.Area) {
	p.Card(a)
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
		return plot.At(float32(step)/float32(len(moves)), 1-float32(chance))
	}
	g.paintHeading(p, kit.Rect(a.X+12, a.Y+4, a.W-24, 18))
	kit.PaintScale(p, plot, "100%", "50%", "0%")

	cursor := point(g.page.step)
	p.Line(fyne.NewPos(cursor.X, plot.Y), fyne.NewPos(cursor.X, plot.Y+plot.H), kit.InkMuted, 1)
	stride := max(1, len(moves)/int(max(1, plot.W))) // no more lines than pixels
	for step := 0; step < len(moves); step += stride {
		p.Line(point(step), point(min(step+stride, len(moves))), board.SeatInk(moves[step].Seat), 2)
	}
	for step, move := range moves {
		if isError(move) {
			paintMark(p, point(step), move.Grade)
		}
	}
	p.Outline(kit.Around(cursor, 8), 8, kit.InkText, 2)
}

func (g *graph) paintHeading(p *kit.Pen, a kit.Area) {
	face := kit.SmallFont.Sized(11)
	for _, key := range []struct {
		grade review.Grade
		name  string
	}{
		{review.Blunder, words.Say("window.review.key_blunder")},
		{review.Mistake, words.Say("window.review.key_mistake")},
		{review.Inaccuracy, words.Say("window.review.key_inaccuracy")},
	} {
		p.Text(key.name, a.CutRight(face.Width(key.name)), face)
		paintMark(p, a.CutRight(20).At(0.6, 0.5), key.grade)
	}
	p.Text(g.page.players.Say(g.page.seat, "window.review.graph", "window.review.graph_you", nil), a, face)
}

// paintMark tells the grades apart by shape as well as by colour.
func paintMark(p *kit.Pen, at fyne.Position, grade review.Grade) {
	switch grade {
	case review.Blunder:
		p.Box(kit.Around(at, 5), 1, gradeInk(grade))
	case review.Mistake:
		p.Pill(kit.Around(at, 4.5), gradeInk(grade))
	default:
		p.EdgedBox(kit.Around(at, 4), 4, kit.InkCard, gradeInk(grade), 2)
	}
}

package view

import (
	"fyne.io/fyne/v2"

	"pig/internal/learn"
	"pig/internal/present"
	"pig/internal/words"
	"pig/model"
	"pig/view/internal/kit"
)

// graph is one player's win chance over a game, with the errors marked. A click or a drag picks a move.
type graph struct {
	kit.Sketch
	page *reviewPage
}

func newGraph(page *reviewPage) fyne.CanvasObject {
	g := &graph{page: page}
	g.Extend(g, g.paint)
	return kit.Sized(func() float32 { return 176 }, func(a kit.Area, place kit.Placer) { place(g, a) }, g)
}

func graphPlot(a kit.Area) kit.Area {
	a = a.Inset(12, 12)
	a.CutTop(24)
	a.CutBottom(18)
	a.CutLeft(30)
	return a
}

func (g *graph) pick(at fyne.Position) {
	whole, at := g.Drawn(at)
	plot := graphPlot(whole)
	g.page.goTo(int((at.X-plot.X)/plot.W*float32(len(g.page.review.Moves)) + 0.5))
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
	g.paintHeading(p, kit.Rect(a.X+14, a.Y+8, a.W-28, 18))
	g.paintKey(p, kit.Rect(plot.X, a.Y+a.H-24, plot.W, 18))
	kit.PaintScale(p, plot, words.WholePercent(1).String(), words.WholePercent(0.5).String(), words.WholePercent(0).String())

	cursor := point(g.page.step)
	p.Line(fyne.NewPos(cursor.X, plot.Y), fyne.NewPos(cursor.X, plot.Y+plot.H), kit.InkPinkSoft, 1)
	stride := max(1, len(moves)/int(max(1, plot.W))) // no more lines than pixels
	for step := 0; step < len(moves); step += stride {
		p.Line(point(step), point(min(step+stride, len(moves))), kit.InkText, 2)
	}
	for step, move := range moves {
		if isError(move) {
			paintMark(p, point(step), move.Grade, move.Seat == g.page.seat)
		}
	}
	p.Outline(kit.Around(cursor, 10), 10, kit.InkPink, 2)
}

func (g *graph) paintHeading(p *kit.Pen, a kit.Area) {
	p.Text(g.page.table.Say(present.About(g.page.seat, "review.graph", "review.graph_you", nil)), a, kit.StrongFont.Sized(13))
}

func (g *graph) paintKey(p *kit.Pen, a kit.Area) {
	face := kit.SmallFont.Sized(12)
	for _, seat := range []model.Seat{g.page.seat, g.page.seat.Other()} {
		label := g.page.table.Say(present.About(seat, "review.errors_of", "review.errors_of_you", nil))
		paintMark(p, a.CutLeft(16).At(0.3, 0.5), learn.Mistake, seat == g.page.seat)
		p.Text(label, a.CutLeft(min(a.W, face.Width(label)+16)), face)
	}
}

// paintMark tells whose error it is by shape as well as by colour, and how bad by size.
func paintMark(p *kit.Pen, at fyne.Position, grade learn.Grade, own bool) {
	mark := kit.Around(at, 3+float32(grade))
	if own {
		p.EdgedBox(mark.Inset(-1, -1), mark.W, kit.InkLoss, kit.InkCard, 1)
	} else {
		p.EdgedBox(mark.Inset(0.5, 0.5), 1, kit.InkCard, kit.InkMuted, 1.5)
	}
}

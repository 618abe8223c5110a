package kit

import "slices"

// RowText is a row of two lines, each with something at its right.
type RowText struct {
	Title, Figure, Detail, State string
	Colour                       Ink
}

// Paint draws it with a rule underneath.
func (t RowText) Paint(p *Pen, a Area) {
	p.Line(a.At(0, 1).AddXY(8, 2), a.At(1, 1).AddXY(-8, 2), InkLine, 1)
	a = a.Inset(Gap, 5)
	top, figure, state := a.CutTop(a.H*0.54), BodyFont.Sized(14).Right(), SmallFont.Sized(12).Right()
	p.Text(t.Figure, top.CutRight(figure.Width(t.Figure)+Gap), figure)
	p.Text(t.Title, top, StrongFont.In(t.Colour))
	p.Text(t.State, a.CutRight(state.Width(t.State)+Gap), state)
	p.Text(t.Detail, a, SmallFont.Sized(12))
}

// PaintCells draws a table's row: the first cell at the left, the others in columns at the right.
func PaintCells(p *Pen, a Area, face Font, width float32, cells ...string) {
	for _, cell := range slices.Backward(cells[1:]) {
		p.Text(cell, a.CutRight(width), face.Right())
	}
	p.Text(cells[0], a, face)
}

// PaintScale rules a plot with evenly spaced lines, labelled from the top.
func PaintScale(p *Pen, plot Area, labels ...string) {
	for i, label := range labels {
		down := float32(i) / float32(len(labels)-1)
		p.Line(plot.At(0, down), plot.At(1, down), InkLine, 1)
		p.Text(label, Rect(plot.X-40, plot.At(0, down).Y-8, 36, 16), SmallFont.Sized(11).Right())
	}
}

package kit

import (
	"fmt"
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
)

// Pen draws a sketch. It hands the same canvas objects out again at each
// redraw, so that a move makes no new ones.
type Pen struct {
	zoom    float32
	drawn   []fyne.CanvasObject
	boxes   pool[canvas.Rectangle]
	tilted  pool[canvas.Polygon]
	lines   pool[canvas.Line]
	texts   pool[canvas.Text]
	icons   pool[canvas.Image]
	rasters pool[canvas.Raster]
}

type pool[T any] struct {
	all  []*T
	used int
}

func (s *pool[T]) next() *T {
	if s.used == len(s.all) {
		s.all = append(s.all, new(T))
	}
	s.used++
	return s.all[s.used-1]
}

func (p *Pen) begin(zoom float32) {
	p.zoom, p.drawn = zoom, p.drawn[:0]
	p.boxes.used, p.tilted.used, p.lines.used, p.texts.used, p.icons.used, p.rasters.used = 0, 0, 0, 0, 0, 0
}

// Shape is a box in colours that are no inks.
func (p *Pen) Shape(a Area, radius float32, fill, edge color.Color, edgeWidth float32) {
	if a.W <= 0 || a.H <= 0 {
		return
	}
	box := p.boxes.next()
	box.FillColor, box.StrokeColor = fill, edge
	box.CornerRadius, box.StrokeWidth = min(radius, a.W/2, a.H/2)*p.zoom, edgeWidth*p.zoom
	a.Scaled(p.zoom).placeExactly(box)
	p.drawn = append(p.drawn, box)
}

// Box has rounded corners.
func (p *Pen) Box(a Area, radius float32, fill Ink) { p.Shape(a, radius, theme.Color(fill), nil, 0) }

// EdgedBox is a Box with an edge.
func (p *Pen) EdgedBox(a Area, radius float32, fill, edge Ink, edgeWidth float32) {
	p.Shape(a, radius, theme.Color(fill), theme.Color(edge), edgeWidth)
}

// Outline is the edge alone.
func (p *Pen) Outline(a Area, radius float32, edge Ink, edgeWidth float32) {
	// A clear fill of the edge's own hue leaves no dark fringe where the two blend.
	r, g, b, _ := theme.Color(edge).RGBA()
	p.Shape(a, radius, color.NRGBA64{R: uint16(r), G: uint16(g), B: uint16(b)}, theme.Color(edge), edgeWidth)
}

// Card is the rounded panel that most things sit on.
func (p *Pen) Card(a Area) { p.Panel(a, 14, InkCard, InkLine, 1) }

// Panel is a large EdgedBox in solid inks. Without a graphics card each pixel of
// a rounded box is slow, so only its two ends are drawn as such.
func (p *Pen) Panel(a Area, radius float32, fill, edge Ink, edgeWidth float32) {
	end := 2*radius + 6
	if max(a.W, a.H) < 3*end || !p.pixelForPixel() { // at any other scale the joins would show
		p.EdgedBox(a, radius, fill, edge, edgeWidth)
		return
	}
	a = a.rounded()
	middle := a.Inset(radius+1, 0)
	inside := middle.Inset(-1, edgeWidth)
	ends, sides := [2]func(float32) Area{a.CutLeft, a.CutRight}, [2]func(float32) Area{middle.CutTop, middle.CutBottom}
	if a.H > a.W {
		middle = a.Inset(0, radius+1)
		inside = middle.Inset(edgeWidth, -1)
		ends, sides = [2]func(float32) Area{a.CutTop, a.CutBottom}, [2]func(float32) Area{middle.CutLeft, middle.CutRight}
	}
	for i := range ends {
		p.EdgedBox(ends[i](end), radius, fill, edge, edgeWidth)
	}
	for i := range sides {
		p.Box(sides[i](edgeWidth+2), 0, edge) // reaching under the inside, so that rounding opens no seam
	}
	p.Box(inside, 0, fill)
}

func (p *Pen) pixelForPixel() bool {
	windows := fyne.CurrentApp().Driver().AllWindows()
	return p.zoom == 1 && len(windows) > 0 && windows[0].Canvas().Scale() == 1
}

// Pill is a box with round ends; in a square it is a disc.
func (p *Pen) Pill(a Area, fill Ink) { p.Box(a, max(a.W, a.H), fill) }

// TiltedSquare is a square EdgedBox, turned clockwise about its middle.
func (p *Pen) TiltedSquare(a Area, degrees, radius float32, fill, edge Ink, edgeWidth float32) {
	square := p.tilted.next()
	square.Sides, square.Angle, square.CornerRadius = 4, 45+degrees, radius*p.zoom
	square.FillColor, square.StrokeColor, square.StrokeWidth = theme.Color(fill), theme.Color(edge), edgeWidth*p.zoom
	across := (a.W-2*radius)*math.Sqrt2 + 2*radius // from corner to corner
	a.Centred(across, across).Scaled(p.zoom).placeExactly(square)
	p.drawn = append(p.drawn, square)
}

// Line is straight.
func (p *Pen) Line(from, to fyne.Position, stroke Ink, width float32) {
	line := p.lines.next()
	line.Position1 = fyne.NewPos(from.X*p.zoom, from.Y*p.zoom)
	line.Position2 = fyne.NewPos(to.X*p.zoom, to.Y*p.zoom)
	line.StrokeColor, line.StrokeWidth = theme.Color(stroke), width*p.zoom
	p.drawn = append(p.drawn, line)
}

// Picture fills the area with one.
func (p *Pen) Picture(picture *Picture, a Area) {
	raster := p.rasters.next()
	raster.Generator = picture.Pixels
	a.Scaled(p.zoom).Place(raster)
	p.drawn = append(p.drawn, raster)
}

// icon draws a small SVG in an ink. That is costly, and so is done again only for another icon, ink or size.
func (p *Pen) icon(icon fyne.Resource, a Area, fill Ink) {
	icon = inkedIcon{theme.NewColoredResource(icon, fill), theme.Color(fill)}
	image := p.icons.next()
	changed, before := image.Resource == nil || image.Resource.Name() != icon.Name(), image.Size()
	image.Resource = icon
	a.Scaled(p.zoom).Place(image)
	p.drawn = append(p.drawn, image)
	if changed && image.Size() == before { // else the resize has drawn it
		image.Refresh()
	}
}

// inkedIcon has its colour in its name, by which both the pen and Fyne cache pictures.
type inkedIcon struct {
	fyne.Resource
	colour color.Color
}

func (i inkedIcon) Name() string { return fmt.Sprint(i.colour, i.Resource.Name()) }

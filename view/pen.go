package view

import (
	"fmt"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
)

// pen draws a sketch. It hands the same canvas objects out again at each
// redraw, so that a move makes no new ones.
type pen struct {
	zoom    float32
	drawn   []fyne.CanvasObject
	boxes   stock[canvas.Rectangle]
	lines   stock[canvas.Line]
	texts   stock[canvas.Text]
	icons   stock[canvas.Image]
	rasters stock[canvas.Raster]
}

type stock[T any] struct {
	all  []*T
	used int
}

func (s *stock[T]) next() *T {
	if s.used == len(s.all) {
		s.all = append(s.all, new(T))
	}
	s.used++
	return s.all[s.used-1]
}

func (p *pen) begin(zoom float32) {
	p.zoom, p.drawn = zoom, p.drawn[:0]
	p.boxes.used, p.lines.used, p.texts.used, p.icons.used, p.rasters.used = 0, 0, 0, 0, 0
}

func (p *pen) shape(a area, radius float32, fill, edge color.Color, edgeWidth float32) {
	if a.w <= 0 || a.h <= 0 {
		return
	}
	box := p.boxes.next()
	box.FillColor, box.StrokeColor = fill, edge
	box.CornerRadius, box.StrokeWidth = min(radius, a.w/2, a.h/2)*p.zoom, edgeWidth*p.zoom
	a.scaled(p.zoom).placeExactly(box)
	p.drawn = append(p.drawn, box)
}

func (p *pen) box(a area, radius float32, fill ink) { p.shape(a, radius, theme.Color(fill), nil, 0) }

func (p *pen) edgedBox(a area, radius float32, fill, edge ink, edgeWidth float32) {
	p.shape(a, radius, theme.Color(fill), theme.Color(edge), edgeWidth)
}

func (p *pen) outline(a area, radius float32, edge ink, edgeWidth float32) {
	// A clear fill of the edge's own hue leaves no dark fringe where the two blend.
	r, g, b, _ := theme.Color(edge).RGBA()
	p.shape(a, radius, color.NRGBA64{R: uint16(r), G: uint16(g), B: uint16(b)}, theme.Color(edge), edgeWidth)
}

// card is the rounded panel that most things sit on.
func (p *pen) card(a area) { p.panel(a, 14, inkCard, inkLine, 1) }

// panel is a large edgedBox in solid inks. Without a graphics card each pixel of
// a rounded box is slow, so only its two ends are drawn as such.
func (p *pen) panel(a area, radius float32, fill, edge ink, edgeWidth float32) {
	end := 2*radius + 6
	if max(a.w, a.h) < 3*end || !p.pixelForPixel() { // at any other scale the joins would show
		p.edgedBox(a, radius, fill, edge, edgeWidth)
		return
	}
	a = a.rounded()
	middle := a.inset(radius+1, 0)
	inside := middle.inset(-1, edgeWidth)
	ends, sides := [2]func(float32) area{a.cutLeft, a.cutRight}, [2]func(float32) area{middle.cutTop, middle.cutBottom}
	if a.h > a.w {
		middle = a.inset(0, radius+1)
		inside = middle.inset(edgeWidth, -1)
		ends, sides = [2]func(float32) area{a.cutTop, a.cutBottom}, [2]func(float32) area{middle.cutLeft, middle.cutRight}
	}
	for i := range ends {
		p.edgedBox(ends[i](end), radius, fill, edge, edgeWidth)
	}
	for i := range sides {
		p.box(sides[i](edgeWidth+2), 0, edge) // reaching under the inside, so that rounding opens no seam
	}
	p.box(inside, 0, fill)
}

func (p *pen) pixelForPixel() bool {
	windows := fyne.CurrentApp().Driver().AllWindows()
	return p.zoom == 1 && len(windows) > 0 && windows[0].Canvas().Scale() == 1
}

// pill is a box with round ends; in a square it is a disc.
func (p *pen) pill(a area, fill ink) { p.box(a, max(a.w, a.h), fill) }

func (p *pen) line(from, to fyne.Position, stroke ink, width float32) {
	line := p.lines.next()
	line.Position1 = fyne.NewPos(from.X*p.zoom, from.Y*p.zoom)
	line.Position2 = fyne.NewPos(to.X*p.zoom, to.Y*p.zoom)
	line.StrokeColor, line.StrokeWidth = theme.Color(stroke), width*p.zoom
	p.drawn = append(p.drawn, line)
}

func (p *pen) art(picture *art, a area) {
	raster := p.rasters.next()
	raster.Generator = picture.pixels
	a.scaled(p.zoom).place(raster)
	p.drawn = append(p.drawn, raster)
}

// icon draws a small SVG in an ink. That is costly, and so is done again only for another icon, ink or size.
func (p *pen) icon(icon fyne.Resource, a area, fill ink) {
	icon = inkedIcon{theme.NewColoredResource(icon, fill), theme.Color(fill)}
	image := p.icons.next()
	changed, before := image.Resource == nil || image.Resource.Name() != icon.Name(), image.Size()
	image.Resource = icon
	a.scaled(p.zoom).place(image)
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

package kit

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// Sketch is a widget that a function draws. The kit's own widgets are sketches,
// which keeps each to what it looks like and what it does.
type Sketch struct {
	widget.BaseWidget
	self    fyne.Widget
	draw    func(*Pen, Area)
	minSize fyne.Size
	// zoom enlarges the whole drawing, for a large window; draw does not see it. 0 stands for the theme's.
	zoom float32
}

// NewSketch is at least that high.
func NewSketch(height float32, draw func(*Pen, Area)) *Sketch {
	s := &Sketch{minSize: fyne.NewSize(0, height)}
	s.Extend(s, draw)
	return s
}

// Extend sets the sketch up as a part of self.
func (s *Sketch) Extend(self fyne.Widget, draw func(*Pen, Area)) {
	s.self, s.draw = self, draw
	s.ExtendBaseWidget(self)
}

// SetZoom counts from the next redraw.
func (s *Sketch) SetZoom(zoom float32) { s.zoom = zoom }

func (s *Sketch) scale() float32 { return cmp.Or(s.zoom, Zoom()) }

// Drawn is the area that the drawing function is given, and where a point of the widget lies in it.
func (s *Sketch) Drawn(point fyne.Position) (Area, fyne.Position) {
	zoom := s.scale()
	return AreaOf(s.Size()).Scaled(1 / zoom), fyne.NewPos(point.X/zoom, point.Y/zoom)
}

// MinSize is zoomed too.
func (s *Sketch) MinSize() fyne.Size {
	return fyne.NewSize(s.minSize.Width*s.scale(), s.minSize.Height*s.scale())
}

// CreateRenderer is for Fyne.
func (s *Sketch) CreateRenderer() fyne.WidgetRenderer { return &sketchRenderer{sketch: s} }

type sketchRenderer struct {
	sketch *Sketch
	pen    Pen
}

func (r *sketchRenderer) Layout(size fyne.Size) {
	r.pen.begin(r.sketch.scale())
	if size.Width > 0 && size.Height > 0 {
		r.sketch.draw(&r.pen, AreaOf(size).Scaled(1/r.pen.zoom))
	}
}

func (r *sketchRenderer) Refresh() {
	r.Layout(r.sketch.Size())
	canvas.Refresh(r.sketch.self)
}

// Objects draws first if need be: Fyne drops the renderers of screens that are long out of sight.
func (r *sketchRenderer) Objects() []fyne.CanvasObject {
	if r.pen.zoom == 0 {
		r.Layout(r.sketch.Size())
	}
	return r.pen.drawn
}

func (r *sketchRenderer) MinSize() fyne.Size { return r.sketch.self.MinSize() }
func (r *sketchRenderer) Destroy()           {}

package view

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// sketch is a widget that a function draws. Pig's own widgets are all sketches,
// which keeps each to what it looks like and what it does.
type sketch struct {
	widget.BaseWidget
	self    fyne.Widget
	draw    func(*pen, area)
	minSize fyne.Size
	// zoom enlarges the whole drawing, for a large window; draw does not see it.
	zoom float32
}

func newSketch(height float32, draw func(*pen, area)) *sketch {
	s := &sketch{minSize: fyne.NewSize(0, height)}
	s.extend(s, draw)
	return s
}

// extend sets the sketch up as a part of self.
func (s *sketch) extend(self fyne.Widget, draw func(*pen, area)) {
	s.self, s.draw, s.zoom = self, draw, 1
	s.ExtendBaseWidget(self)
}

func (s *sketch) setZoom(zoom float32) { s.zoom = zoom }

func (s *sketch) MinSize() fyne.Size {
	return fyne.NewSize(s.minSize.Width*s.zoom, s.minSize.Height*s.zoom)
}

func (s *sketch) CreateRenderer() fyne.WidgetRenderer { return &sketchRenderer{sketch: s} }

type sketchRenderer struct {
	sketch *sketch
	pen    pen
}

func (r *sketchRenderer) Layout(size fyne.Size) {
	r.pen.begin(r.sketch.zoom)
	if size.Width > 0 && size.Height > 0 {
		r.sketch.draw(&r.pen, areaOf(size).scaled(1/r.sketch.zoom))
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

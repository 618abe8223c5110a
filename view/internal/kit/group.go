package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Zoomable is a part that can be scaled as a whole.
type Zoomable interface{ SetZoom(zoom float32) }

// Group is a zoomable part that is made of several widgets.
type Group struct {
	Frame *fyne.Container
	zoom  float32
}

// Assemble has arrange lay the objects out, in unscaled units.
func (g *Group) Assemble(arrange func(a Area, place func(fyne.CanvasObject, Area)), objects ...fyne.CanvasObject) {
	g.zoom = 1
	g.Frame = container.New(Arrangement(func(a Area) {
		arrange(a.Scaled(1/g.zoom), func(object fyne.CanvasObject, a Area) {
			if part, ok := object.(Zoomable); ok {
				part.SetZoom(g.zoom)
			}
			a.Scaled(g.zoom).Place(object)
		})
	}), objects...)
}

// SetZoom counts from the next layout.
func (g *Group) SetZoom(zoom float32) { g.zoom = zoom }

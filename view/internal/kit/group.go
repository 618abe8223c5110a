package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Zoomable is a part that can be scaled as a whole.
type Zoomable interface{ SetZoom(zoom float32) }

// Placer puts an object in an area that is given in unscaled units.
type Placer func(fyne.CanvasObject, Area)

// Group is a zoomable part that is made of several widgets.
type Group struct {
	Frame *fyne.Container
	zoom  float32
}

// Assemble has arrange lay the objects out, in unscaled units.
func (g *Group) Assemble(arrange func(a Area, place Placer), objects ...fyne.CanvasObject) {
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

// Sized lays objects out in unscaled units, in a box of the given height. Both grow with the theme's zoom.
func Sized(height func() float32, arrange func(a Area, place Placer), objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(Measured{
		Arrangement: func(a Area) {
			zoom := Zoom()
			arrange(a.Scaled(1/zoom), func(object fyne.CanvasObject, a Area) { a.Scaled(zoom).Place(object) })
		},
		Height: func() float32 { return height() * Zoom() },
	}, objects...)
}

package view

import (
	"math"

	"fyne.io/fyne/v2"
)

// area is a rectangle to lay out or draw in. The cut methods take a strip off it and return the strip.
type area struct{ x, y, w, h float32 }

func areaOf(size fyne.Size) area { return area{w: size.Width, h: size.Height} }

func (a *area) cutTop(h float32) area {
	strip := area{a.x, a.y, a.w, h}
	a.y, a.h = a.y+h, a.h-h
	return strip
}

func (a *area) cutBottom(h float32) area {
	a.h -= h
	return area{a.x, a.y + a.h, a.w, h}
}

func (a *area) cutLeft(w float32) area {
	strip := area{a.x, a.y, w, a.h}
	a.x, a.w = a.x+w, a.w-w
	return strip
}

func (a *area) cutRight(w float32) area {
	a.w -= w
	return area{a.x + a.w, a.y, w, a.h}
}

func (a area) inset(dx, dy float32) area { return area{a.x + dx, a.y + dy, a.w - 2*dx, a.h - 2*dy} }

func (a area) shifted(dx, dy float32) area { return area{a.x + dx, a.y + dy, a.w, a.h} }

// centred is an area of the given size in the middle of this one.
func (a area) centred(w, h float32) area { return a.inset((a.w-w)/2, (a.h-h)/2) }

// column is number i of n equal columns with a gap between them.
func (a area) column(i, n int, gap float32) area {
	w := (a.w - gap*float32(n-1)) / float32(n)
	return area{a.x + (w+gap)*float32(i), a.y, w, a.h}
}

// at is the point that lies the given fractions across and down the area.
func (a area) at(across, down float32) fyne.Position {
	return fyne.NewPos(a.x+a.w*across, a.y+a.h*down)
}

func (a area) holds(point fyne.Position) bool {
	return point.X >= a.x && point.X <= a.x+a.w && point.Y >= a.y && point.Y <= a.y+a.h
}

func (a area) scaled(zoom float32) area { return area{a.x * zoom, a.y * zoom, a.w * zoom, a.h * zoom} }

// place puts a widget on whole pixels, where its text is sharp.
func (a area) place(object fyne.CanvasObject) { a.rounded().placeExactly(object) }

func (a area) rounded() area {
	x, y := whole(a.x), whole(a.y)
	return area{x, y, whole(a.x+a.w) - x, whole(a.y+a.h) - y}
}

func whole(length float32) float32 { return float32(math.Round(float64(length))) }

func (a area) placeExactly(object fyne.CanvasObject) {
	object.Move(fyne.NewPos(a.x, a.y))
	object.Resize(fyne.NewSize(max(a.w, 0), max(a.h, 0)))
}

// around is the square of the given radius about a point.
func around(centre fyne.Position, radius float32) area {
	return area{centre.X - radius, centre.Y - radius, 2 * radius, 2 * radius}
}

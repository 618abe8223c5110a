package kit

import (
	"math"

	"fyne.io/fyne/v2"
)

// Area is a rectangle to lay out or draw in. The cut methods take a strip off it and return the strip.
type Area struct{ X, Y, W, H float32 }

// Rect is the area with that corner and size.
func Rect(x, y, w, h float32) Area { return Area{x, y, w, h} }

// AreaOf is the whole of a widget of that size.
func AreaOf(size fyne.Size) Area { return Area{W: size.Width, H: size.Height} }

// CutTop cuts a strip off the top.
func (a *Area) CutTop(h float32) Area {
	strip := Area{a.X, a.Y, a.W, h}
	a.Y, a.H = a.Y+h, a.H-h
	return strip
}

// CutBottom cuts a strip off the bottom.
func (a *Area) CutBottom(h float32) Area {
	a.H -= h
	return Area{a.X, a.Y + a.H, a.W, h}
}

// CutLeft cuts a strip off the left.
func (a *Area) CutLeft(w float32) Area {
	strip := Area{a.X, a.Y, w, a.H}
	a.X, a.W = a.X+w, a.W-w
	return strip
}

// CutRight cuts a strip off the right.
func (a *Area) CutRight(w float32) Area {
	a.W -= w
	return Area{a.X + a.W, a.Y, w, a.H}
}

// Inset is smaller on each side, or larger for negative lengths.
func (a Area) Inset(dx, dy float32) Area { return Area{a.X + dx, a.Y + dy, a.W - 2*dx, a.H - 2*dy} }

// Shifted is moved right and down.
func (a Area) Shifted(dx, dy float32) Area { return Area{a.X + dx, a.Y + dy, a.W, a.H} }

// Centred is an area of the given size in the middle of this one.
func (a Area) Centred(w, h float32) Area { return a.Inset((a.W-w)/2, (a.H-h)/2) }

// Column is number i of n equal columns with a gap between them.
func (a Area) Column(i, n int, gap float32) Area {
	w := (a.W - gap*float32(n-1)) / float32(n)
	return Area{a.X + (w+gap)*float32(i), a.Y, w, a.H}
}

// At is the point that lies the given fractions across and down the area.
func (a Area) At(across, down float32) fyne.Position {
	return fyne.NewPos(a.X+a.W*across, a.Y+a.H*down)
}

// Contains counts the edge as inside.
func (a Area) Contains(point fyne.Position) bool {
	return point.X >= a.X && point.X <= a.X+a.W && point.Y >= a.Y && point.Y <= a.Y+a.H
}

// Scaled is zoomed about the origin.
func (a Area) Scaled(zoom float32) Area { return Area{a.X * zoom, a.Y * zoom, a.W * zoom, a.H * zoom} }

// Place puts a widget on whole pixels, where its text is sharp.
func (a Area) Place(object fyne.CanvasObject) { a.rounded().placeExactly(object) }

func (a Area) rounded() Area {
	x, y := whole(a.X), whole(a.Y)
	return Area{x, y, whole(a.X+a.W) - x, whole(a.Y+a.H) - y}
}

func whole(length float32) float32 { return float32(math.Round(float64(length))) }

func (a Area) placeExactly(object fyne.CanvasObject) {
	object.Move(fyne.NewPos(a.X, a.Y))
	object.Resize(fyne.NewSize(max(a.W, 0), max(a.H, 0)))
}

// Around is the square of the given radius about a point.
func Around(centre fyne.Position, radius float32) Area {
	return Area{centre.X - radius, centre.Y - radius, 2 * radius, 2 * radius}
}

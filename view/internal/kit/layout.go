package kit

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// The space between neighbours, and at the edge of the window.
const (
	Gap    = 10
	Margin = 14
)

// Arrangement is a layout that a function carries out. It asks for no room:
// the window has a least size, and each screen fits whatever it is given.
type Arrangement func(Area)

// Layout calls the function.
func (f Arrangement) Layout(_ []fyne.CanvasObject, size fyne.Size) { f(AreaOf(size)) }

// MinSize is nothing.
func (Arrangement) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

// Measured is an arrangement that needs a height.
type Measured struct {
	Arrangement
	Height func() float32
}

// MinSize is the height.
func (m Measured) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(0, m.Height()) }

// HeightAt is how tall object is at the given width. Wrapped text knows only once it has the width.
func HeightAt(object fyne.CanvasObject, width float32) float32 {
	if !object.Visible() {
		return 0
	}
	object.Resize(fyne.NewSize(width, object.Size().Height))
	return leastHeight(object)
}

// leastHeight is whole, so that placing on whole pixels leaves nothing short.
func leastHeight(object fyne.CanvasObject) float32 {
	return float32(math.Ceil(float64(object.MinSize().Height)))
}

// stacked lays objects out from the top, each as wide as the column, with a space between.
// Fyne's VBox asks for heights before it gives the width, which is too soon for wrapped text.
type stacked float32

// Column sets objects one under another.
func Column(objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(stacked(Gap), objects...)
}

// Section is a heading with what belongs under it.
func Section(heading string, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(stacked(4), append([]fyne.CanvasObject{NewLabel(heading, StrongFont)}, objects...)...)
}

func (space stacked) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	rest := AreaOf(size)
	for _, object := range objects {
		if height := HeightAt(object, rest.W); height > 0 {
			rest.CutTop(height).Place(object)
			rest.CutTop(float32(space))
		}
	}
}

func (space stacked) MinSize(objects []fyne.CanvasObject) fyne.Size {
	var total float32
	for _, object := range objects {
		if height := leastHeight(object); object.Visible() && height > 0 {
			total += height + float32(space)
		}
	}
	return fyne.NewSize(0, max(0, total-float32(space)))
}

// sideBySide gives each visible object its least width, and an equal share of what is left, as neither Fyne's HBox nor its grid does.
type sideBySide struct{}

// Row sets objects side by side.
func Row(objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(sideBySide{}, objects...)
}

func (sideBySide) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	rest, spare, count := AreaOf(size), size.Width+Gap, float32(0)
	for _, object := range objects {
		if object.Visible() {
			spare, count = spare-object.MinSize().Width-Gap, count+1
		}
	}
	for _, object := range objects {
		if object.Visible() {
			rest.CutLeft(object.MinSize().Width + spare/count).Place(object)
			rest.CutLeft(Gap)
		}
	}
}

func (sideBySide) MinSize(objects []fyne.CanvasObject) fyne.Size {
	var height float32
	for _, object := range objects {
		if object.Visible() {
			height = max(height, object.MinSize().Height)
		}
	}
	return fyne.NewSize(0, height)
}

// ShowIf shows or hides objects, and redraws only those that change.
func ShowIf(visible bool, objects ...fyne.CanvasObject) {
	for _, object := range objects {
		switch {
		case object.Visible() == visible:
		case visible:
			object.Show()
		default:
			object.Hide()
		}
	}
}

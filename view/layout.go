package view

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

const gap = 10

// arrangement is a layout that a function carries out. It asks for no room:
// the window has a least size, and each screen fits whatever it is given.
type arrangement func(area)

func (f arrangement) Layout(_ []fyne.CanvasObject, size fyne.Size) { f(areaOf(size)) }
func (arrangement) MinSize([]fyne.CanvasObject) fyne.Size          { return fyne.Size{} }

// measured is an arrangement that needs a height.
type measured struct {
	arrangement
	height func() float32
}

func (m measured) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(0, m.height()) }

// heightAt is how tall object is at the given width. Wrapped text knows only once it has the width.
func heightAt(object fyne.CanvasObject, width float32) float32 {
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
type stacked float32

func column(objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(stacked(gap), objects...)
}

// section is a heading with what belongs under it.
func section(heading string, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(stacked(4), append([]fyne.CanvasObject{newProse(heading, strongFont)}, objects...)...)
}

func (space stacked) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	rest := areaOf(size)
	for _, object := range objects {
		if height := heightAt(object, rest.w); height > 0 {
			rest.cutTop(height).place(object)
			rest.cutTop(float32(space))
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

// sideBySide gives each visible object its least width, and an equal share of what is left.
type sideBySide struct{}

func row(objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(sideBySide{}, objects...)
}

func (sideBySide) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	rest, spare, count := areaOf(size), size.Width+gap, float32(0)
	for _, object := range objects {
		if object.Visible() {
			spare, count = spare-object.MinSize().Width-gap, count+1
		}
	}
	for _, object := range objects {
		if object.Visible() {
			rest.cutLeft(object.MinSize().Width + spare/count).place(object)
			rest.cutLeft(gap)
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

func showIf(visible bool, objects ...fyne.CanvasObject) {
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

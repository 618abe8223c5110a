package kit

import (
	"bytes"
	"image"

	"github.com/fyne-io/oksvg"
	"github.com/srwiley/rasterx"
)

// Picture is a square SVG picture. Fyne could draw it, but by a way twenty times
// as slow, which took most of a launch.
type Picture struct {
	layers [][]byte
	drawn  map[int]*image.RGBA // by side, in pixels
}

// NewPicture is drawn when first shown, each layer over the one before.
func NewPicture(layers ...[]byte) *Picture { return &Picture{layers: layers} }

// Pixels is the picture for a canvas.Raster of that size.
func (a *Picture) Pixels(width, height int) image.Image {
	const mostSizes = 6 // dragging the window's edge asks for many
	side := max(1, width, height)
	if picture, found := a.drawn[side]; found {
		return picture
	}
	if a.drawn == nil || len(a.drawn) == mostSizes {
		a.drawn = map[int]*image.RGBA{}
	}
	picture := image.NewRGBA(image.Rect(0, 0, side, side))
	for _, layer := range a.layers {
		if svg, err := oksvg.ReadIconStream(bytes.NewReader(layer)); err == nil { // pictures are embedded, and tested
			svg.SetTarget(0, 0, float64(side), float64(side))
			for i := range svg.SVGPaths { // which SetTarget leaves as wide as they were
				svg.SVGPaths[i].LineWidth *= float64(side) / svg.ViewBox.W
			}
			svg.Draw(rasterx.NewDasher(side, side, rasterx.NewScannerGV(side, side, picture, picture.Bounds())), 1)
		}
	}
	a.drawn[side] = picture
	return picture
}

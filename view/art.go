package view

import (
	"bytes"
	"image"
	"image/png"
	"io"

	"fyne.io/fyne/v2"
	"github.com/fyne-io/oksvg"
	"github.com/srwiley/rasterx"

	"pig/assets"
)

// art is a square SVG picture. Fyne could draw it, but by a way twenty times
// as slow, which took most of a launch.
type art struct {
	svg   []byte
	drawn map[int]*image.RGBA // by side, in pixels
}

var (
	pigArt    = &art{svg: assets.Icon}
	robotArt  = &art{svg: assets.Robot}
	friendArt = &art{svg: assets.Friend}
	trophyArt = &art{svg: assets.Trophy}
)

// pixels is the picture for a canvas.Raster of that size.
func (a *art) pixels(width, height int) image.Image {
	const mostSizes = 6 // dragging the window's edge asks for many
	side := max(1, width, height)
	if picture, found := a.drawn[side]; found {
		return picture
	}
	if a.drawn == nil || len(a.drawn) == mostSizes {
		a.drawn = map[int]*image.RGBA{}
	}
	picture := image.NewRGBA(image.Rect(0, 0, side, side))
	if svg, err := oksvg.ReadIconStream(bytes.NewReader(a.svg)); err == nil { // the art is embedded, and tested
		svg.SetTarget(0, 0, float64(side), float64(side))
		svg.Draw(rasterx.NewDasher(side, side, rasterx.NewScannerGV(side, side, picture, picture.Bounds())), 1)
	}
	a.drawn[side] = picture
	return picture
}

// WriteIcon writes Pig's icon as a PNG of side by side pixels.
func WriteIcon(out io.Writer, side int) error {
	return (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(out, (&art{svg: assets.Icon}).pixels(side, side))
}

// drawWindowIcon works on another core while the window is being built.
func drawWindowIcon() <-chan fyne.Resource {
	drawn := make(chan fyne.Resource, 1)
	go func() {
		var icon bytes.Buffer
		_ = WriteIcon(&icon, 128) // a buffer takes all
		drawn <- fyne.NewStaticResource("pig.png", icon.Bytes())
	}()
	return drawn
}

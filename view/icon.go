package view

import (
	"bytes"
	"image/png"
	"io"

	"fyne.io/fyne/v2"

	"pig/assets"
	"pig/view/internal/kit"
)

// WriteIcon writes Pig's icon as a PNG of side by side pixels.
func WriteIcon(out io.Writer, side int) error {
	return (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(out, kit.NewPicture(assets.Icon).Pixels(side, side))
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

// Icon writes Pig's icon to standard output as a PNG of the given size, for the packages.
package main

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"log"
	"os"
	"strconv"

	"github.com/fyne-io/oksvg"
	"github.com/srwiley/rasterx"

	"pig/assets"
)

func main() {
	if err := write(os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}

func write(args []string) error {
	if len(args) != 1 {
		return errors.New("usage: icon SIZE")
	}
	size, err := strconv.Atoi(args[0])
	if err != nil {
		return err
	}
	icon, err := oksvg.ReadIconStream(bytes.NewReader(assets.Icon))
	if err != nil {
		return err
	}
	picture := image.NewRGBA(image.Rect(0, 0, size, size))
	icon.SetTarget(0, 0, float64(size), float64(size))
	icon.Draw(rasterx.NewDasher(size, size, rasterx.NewScannerGV(size, size, picture, picture.Bounds())), 1)
	return png.Encode(os.Stdout, picture)
}

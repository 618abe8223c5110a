// Icon writes Pig's icon to standard output as a PNG, for the packages.
package main

import (
	"flag"
	"log"
	"os"

	_ "pig/internal/desktop/fyneenv" // before Fyne starts
	"pig/view"
)

func main() {
	side := flag.Int("side", 256, "the width and height, in pixels")
	flag.Parse()
	if err := view.WriteIcon(os.Stdout, *side); err != nil {
		log.Fatal(err)
	}
}

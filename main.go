// Pig is the dice game: race to 100, roll for more or hold to bank, and a 1 loses the turn.
package main

import (
	"context"
	"os"

	"pig/internal/cli"
	"pig/internal/desktop"
	"pig/internal/desktop/system"
)

func main() {
	pig := cli.Program{Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr, OpenWindow: desktop.Open, OpenBrowser: system.Open}
	os.Exit(pig.Run(context.Background(), os.Args[1:]))
}

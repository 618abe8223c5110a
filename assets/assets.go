// Package assets is Pig's art, embedded in the binary.
package assets

import "embed"

// Icon is the pig whose snout is a die, as SVG.
//
//go:embed icon.svg
var Icon []byte

// Robot is the computer's portrait, as SVG.
//
//go:embed robot.svg
var Robot []byte

//go:embed robot-*.svg
var robots embed.FS

// RobotFor is the portrait of the level "easy", "hard" or "perfect", and otherwise Robot.
func RobotFor(level string) []byte {
	if portrait, err := robots.ReadFile("robot-" + level + ".svg"); err == nil {
		return portrait
	}
	return Robot
}

// Friend is the second person's portrait, as SVG.
//
//go:embed friend.svg
var Friend []byte

// Trophy is what the winner gets, as SVG.
//
//go:embed trophy.svg
var Trophy []byte

// Cup is a trophy in one colour, for a button, as SVG.
//
//go:embed cup.svg
var Cup []byte

// Medal is a trophy for skill, as SVG.
//
//go:embed medal.svg
var Medal []byte

//go:embed extras
var extras embed.FS

// Extra is something to draw over a portrait or a coin, such as "cap" or "sad", as SVG. It is nil for an unknown name.
func Extra(name string) []byte {
	extra, _ := extras.ReadFile("extras/" + name + ".svg")
	return extra
}

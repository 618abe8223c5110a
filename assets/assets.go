// Package assets is Pig's art, embedded in the binary.
package assets

import _ "embed"

// Icon is the pig whose snout is a die, as SVG.
//
//go:embed icon.svg
var Icon []byte

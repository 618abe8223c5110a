//go:build !unix

package server

import "math"

// openFileLimit is out of reach on systems that set no such limit for a process.
func openFileLimit() int { return math.MaxInt32 }

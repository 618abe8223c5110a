//go:build !unix

package netlog

import "math"

// openFileLimit is out of reach on systems that set no such limit for a process.
func openFileLimit() int { return math.MaxInt32 }

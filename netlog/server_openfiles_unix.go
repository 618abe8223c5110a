//go:build unix

package netlog

import (
	"math"
	"syscall"
)

// openFileLimit is how many files and connections the system lets this process have.
func openFileLimit() int {
	var limit syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_NOFILE, &limit) != nil {
		return math.MaxInt32
	}
	return int(min(limit.Cur, math.MaxInt32))
}

//go:build cgo && !linux

package sound

// hushSystem has nothing to do where the system does not print complaints.
func hushSystem() {}

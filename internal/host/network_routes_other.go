//go:build !(linux || windows || darwin || dragonfly || freebsd || netbsd || openbsd)

package host

func defaultRoutes() []defaultRoute { return nil }

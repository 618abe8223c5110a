//go:build !(linux || windows || darwin || dragonfly || freebsd || netbsd || openbsd)

package network

func defaultRoutes() []defaultRoute { return nil }

//go:build darwin || dragonfly || freebsd || netbsd || openbsd

package host

import (
	"net/netip"
	"syscall"

	"golang.org/x/net/route"
)

// The table has no metrics: the route in use comes first.
func defaultRoutes() (routes []defaultRoute) {
	table, err := route.FetchRIB(syscall.AF_INET, route.RIBTypeRoute, 0)
	if err != nil {
		return nil // the addresses are still offered
	}
	messages, _ := route.ParseRIB(route.RIBTypeRoute, table) // likewise
	for _, message := range messages {
		entry, ok := message.(*route.RouteMessage)
		if !ok || len(entry.Addrs) <= syscall.RTAX_GATEWAY {
			continue
		}
		destination, _ := entry.Addrs[syscall.RTAX_DST].(*route.Inet4Addr)
		gateway, _ := entry.Addrs[syscall.RTAX_GATEWAY].(*route.Inet4Addr)
		if destination != nil && destination.IP == [4]byte{} && gateway != nil {
			routes = append(routes, defaultRoute{device: entry.Index, gateway: netip.AddrFrom4(gateway.IP)})
		}
	}
	return routes
}

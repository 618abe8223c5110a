package host

import (
	"cmp"
	"net"
	"net/netip"
	"slices"
)

// networkAddresses gives this computer's addresses, the likeliest to be reachable first.
func networkAddresses() []netip.Addr {
	var found []address
	devices, _ := net.Interfaces() // with none, the host is told that there is no network
	routes := defaultRoutes()
	for _, device := range devices {
		if device.Flags&net.FlagRunning == 0 {
			continue
		}
		addrs, _ := device.Addrs() // likewise
		for _, addr := range addrs {
			if prefix, err := netip.ParsePrefix(addr.String()); err == nil && !prefix.Addr().IsLoopback() {
				tunnel := device.Flags&net.FlagPointToPoint != 0 || len(device.HardwareAddr) == 0
				found = append(found, address{prefix: prefix, device: device.Index, tunnel: tunnel})
			}
		}
	}
	return rank(found, routes)
}

// address is one of an interface's, with the subnet that it is on.
type address struct {
	prefix netip.Prefix
	device int // the interface's index
	tunnel bool
}

// defaultRoute is a way to everywhere else. Of several, the system takes the one with the lowest metric.
type defaultRoute struct {
	device  int
	gateway netip.Addr
	metric  uint32
}

// rank puts first the address that shares a subnet with the default route's gateway: that is the
// network with the router, and so with the phones. A VPN may have taken the default route, but
// the route by which it reaches its own server stays, and a tunnel has nobody nearby on it.
func rank(addresses []address, routes []defaultRoute) []netip.Addr {
	slices.SortStableFunc(routes, func(a, b defaultRoute) int { return cmp.Compare(a.metric, b.metric) })
	routeOf := func(a address) int {
		at := slices.IndexFunc(routes, func(r defaultRoute) bool { return r.device == a.device && a.prefix.Contains(r.gateway) })
		if at >= 0 {
			return at
		}
		if slices.ContainsFunc(routes, func(r defaultRoute) bool { return r.device == a.device }) {
			return len(routes)
		}
		return len(routes) + 1
	}
	slices.SortStableFunc(addresses, func(a, b address) int {
		x, y := a.prefix.Addr(), b.prefix.Addr()
		return cmp.Or(
			falseFirst(x.Is6(), y.Is6()),
			falseFirst(a.tunnel, b.tunnel),
			cmp.Compare(routeOf(a), routeOf(b)),
			falseFirst(x.IsLinkLocalUnicast(), y.IsLinkLocalUnicast()),
			falseFirst(!x.IsPrivate(), !y.IsPrivate()),
		)
	})
	var ranked []netip.Addr
	for _, a := range addresses {
		// Nobody will type an IPv6 address where there is another, and no browser takes a link-local one.
		if ip := a.prefix.Addr(); ip.Is4() || len(ranked) == 0 && !ip.IsLinkLocalUnicast() {
			ranked = append(ranked, ip)
		}
	}
	return ranked
}

func falseFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case b:
		return -1
	default:
		return 1
	}
}

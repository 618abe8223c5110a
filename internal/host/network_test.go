package host

import (
	"fmt"
	"net/netip"
	"testing"
)

func TestTheAddressBesideTheRouterComesFirstAndTheOthersAreOffered(t *testing.T) {
	on := func(device int, prefix string) address {
		return address{prefix: netip.MustParsePrefix(prefix), device: device}
	}
	via := func(device int, gateway string, metric uint32) defaultRoute {
		return defaultRoute{device, netip.MustParseAddr(gateway), metric}
	}
	wifi, router, vpn := on(9, "192.168.1.20/24"), via(9, "192.168.1.1", 600), on(2, "10.8.0.6/24")
	vpn.tunnel = true
	for name, c := range map[string]struct {
		addresses []address
		routes    []defaultRoute
		want      string
	}{
		"a host-only adapter":    {[]address{on(1, "192.168.56.1/24"), wifi}, []defaultRoute{router}, "[192.168.1.20 192.168.56.1]"},
		"a VPN with every route": {[]address{vpn, wifi}, []defaultRoute{via(2, "10.8.0.1", 50), router}, "[192.168.1.20 10.8.0.6]"},
		"a cable as well":        {[]address{wifi, on(1, "10.0.0.5/8")}, []defaultRoute{router, via(1, "10.0.0.1", 100)}, "[10.0.0.5 192.168.1.20]"},
		"a second subnet":        {[]address{on(9, "10.0.0.5/8"), wifi}, []defaultRoute{router}, "[192.168.1.20 10.0.0.5]"},
		"a public address":       {[]address{on(1, "172.17.0.1/16"), on(2, "203.0.113.9/32")}, []defaultRoute{via(2, "203.0.113.1", 0)}, "[203.0.113.9 172.17.0.1]"},
		"no router":              {[]address{on(1, "169.254.3.3/16"), on(9, "fd00::2/64"), wifi}, nil, "[192.168.1.20 169.254.3.3]"},
		"only IPv6":              {[]address{on(1, "fe80::1/64"), on(1, "fd00::2/64")}, nil, "[fd00::2]"},
	} {
		if got := fmt.Sprint(rank(c.addresses, c.routes)); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

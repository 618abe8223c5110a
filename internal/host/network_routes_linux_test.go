package host

import (
	"net"
	"net/netip"
	"slices"
	"testing"
)

func TestOnlyDefaultRoutesAreReadFromTheTable(t *testing.T) {
	// The gateway reads the same in either byte order.
	const table = "Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT\n" +
		"tun0\t00000000\t0A08080A\t0003\t0\t0\t0\t00000080\t0\t0\t0\n" +
		"wlan0\t00000000\t0A01010A\t0003\t0\t0\t600\t00000000\t0\t0\t0\n" +
		"wlan0\t0000000A\t00000000\t0001\t0\t0\t600\t000000FF\t0\t0\t0\n"
	got := parseRoutes(table, func(name string) (*net.Interface, error) { return &net.Interface{Index: len(name)}, nil })
	if want := []defaultRoute{{len("wlan0"), netip.MustParseAddr("10.1.1.10"), 600}}; !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

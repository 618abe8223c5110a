package host

import (
	"encoding/binary"
	"fmt"
	"net"
	"net/netip"
	"os"
	"strings"
)

func defaultRoutes() []defaultRoute {
	table, _ := os.ReadFile("/proc/net/route") // without it, the addresses are still offered
	return parseRoutes(string(table), net.InterfaceByName)
}

func parseRoutes(table string, deviceNamed func(string) (*net.Interface, error)) (routes []defaultRoute) {
	for line := range strings.Lines(table) {
		var (
			name                                                        string
			destination, gateway, flags, references, uses, metric, mask uint32
		)
		_, err := fmt.Sscanf(line, "%s %x %x %x %d %d %d %x", &name, &destination, &gateway, &flags, &references, &uses, &metric, &mask)
		if err != nil || destination != 0 || mask != 0 {
			continue
		}
		if device, err := deviceNamed(name); err == nil {
			ip, _ := netip.AddrFromSlice(binary.NativeEndian.AppendUint32(nil, gateway)) // four bytes always make one
			routes = append(routes, defaultRoute{device: device.Index, gateway: ip, metric: metric})
		}
	}
	return routes
}

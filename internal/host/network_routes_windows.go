package host

import (
	"errors"
	"net/netip"
	"unsafe"

	"golang.org/x/sys/windows"
)

// An adapter's gateways are its default routes.
func defaultRoutes() (routes []defaultRoute) {
	for adapter := adapters(); adapter != nil; adapter = adapter.Next {
		// Most VPNs have a type of their own, even those with a hardware address.
		if adapter.IfType != windows.IF_TYPE_ETHERNET_CSMACD && adapter.IfType != windows.IF_TYPE_IEEE80211 {
			continue
		}
		for gateway := adapter.FirstGatewayAddress; gateway != nil; gateway = gateway.Next {
			if ip, ok := netip.AddrFromSlice(gateway.Address.IP()); ok {
				routes = append(routes, defaultRoute{device: int(adapter.IfIndex), gateway: ip.Unmap(), metric: adapter.Ipv4Metric})
			}
		}
	}
	return routes
}

// adapters is the head of the system's list, or nil if it cannot be had.
func adapters() *windows.IpAdapterAddresses {
	for size := uint32(15000); ; { // the size that Microsoft suggests trying first
		first := (*windows.IpAdapterAddresses)(unsafe.Pointer(&make([]byte, size)[0]))
		err := windows.GetAdaptersAddresses(windows.AF_INET, windows.GAA_FLAG_INCLUDE_GATEWAYS, 0, first, &size)
		if err == nil {
			return first
		} else if !errors.Is(err, windows.ERROR_BUFFER_OVERFLOW) {
			return nil
		}
	}
}

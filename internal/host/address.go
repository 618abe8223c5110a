package host

import (
	"cmp"
	"net"
	"net/netip"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"pig/controller"
)

// ownAddress is one of this computer's addresses, with the name of its interface.
type ownAddress struct {
	device string
	ip     netip.Addr
}

func ownAddresses() []ownAddress {
	var own []ownAddress
	devices, _ := net.Interfaces() // with none, the invitation says that there is no network
	for _, device := range devices {
		if device.Flags&net.FlagRunning == 0 {
			continue
		}
		addrs, _ := device.Addrs() // likewise
		for _, addr := range addrs {
			if prefix, err := netip.ParsePrefix(addr.String()); err == nil && !prefix.Addr().IsLoopback() {
				own = append(own, ownAddress{device.Name, prefix.Addr()})
			}
		}
	}
	return own
}

// virtual matches the interfaces of containers, virtual machines and tunnels, which a phone cannot reach.
var virtual = regexp.MustCompile(`(?i)^(docker|br-|bridge|veth|virbr|vmnet|vbox|lxc|lxd|cni|podman|u?tun|tap|wg|zt|tailscale)|virtual|vmware|vpn`)

// doubt is lower the likelier another device on the network is to reach the address.
func (a ownAddress) doubt() int {
	doubt := 0
	for _, against := range []bool{virtual.MatchString(a.device), a.ip.IsLinkLocalUnicast(), a.ip.Is6(), !a.ip.IsPrivate()} {
		if doubt *= 2; against {
			doubt++
		}
	}
	return doubt
}

// reachable is where other devices can reach a listener, the likeliest first.
func reachable(listening net.Addr, own []ownAddress) []netip.AddrPort {
	at := addrPort(listening)
	switch {
	case at.Addr().IsLoopback():
		return nil
	case !at.Addr().IsUnspecified():
		return []netip.AddrPort{at}
	}
	var found []netip.AddrPort
	for _, a := range slices.SortedStableFunc(slices.Values(own), func(a, b ownAddress) int { return cmp.Compare(a.doubt(), b.doubt()) }) {
		// Nobody will type an IPv6 address where there is another, and no browser takes a link-local one.
		if a.ip.Is4() || len(found) == 0 && !a.ip.IsLinkLocalUnicast() {
			found = append(found, netip.AddrPortFrom(a.ip, at.Port()))
		}
	}
	return found
}

// local is where this computer reaches its own listener, with or without a network.
func local(listening net.Addr) netip.AddrPort {
	at := addrPort(listening)
	if at.Addr().IsUnspecified() {
		return netip.AddrPortFrom(netip.AddrFrom4([4]byte{127, 0, 0, 1}), at.Port())
	}
	return at
}

func addrPort(addr net.Addr) netip.AddrPort {
	at := addr.(*net.TCPAddr).AddrPort()
	return netip.AddrPortFrom(at.Addr().Unmap(), at.Port())
}

func pageAt(at netip.AddrPort) string { return "http://" + at.String() }

// invite takes nil for a server that is off.
func invite(page, records net.Addr, own []ownAddress, notes []string) controller.Invitation {
	alone := false
	handOut := func(listening net.Addr) []netip.AddrPort {
		if listening == nil {
			return nil
		}
		if found := reachable(listening, own); len(found) > 0 {
			return found
		}
		alone = alone || addrPort(listening).Addr().IsUnspecified()
		return []netip.AddrPort{local(listening)}
	}

	var invitation controller.Invitation
	for _, at := range handOut(page) {
		invitation.Pages = append(invitation.Pages, pageAt(at))
	}
	for _, at := range handOut(records) {
		invitation.Records = append(invitation.Records, at.String())
	}
	if page != nil {
		// Not localhost: a browser keeps seats by address, so it would not know its own link.
		invitation.LocalPage = invitation.Pages[0]
	}
	if alone {
		notes = append(slices.Clone(notes), "This computer is on no network, so no other device can reach it.")
	}
	invitation.Note = strings.Join(notes, " ")
	return invitation
}

// sharedPage gives the best URL for other devices, or nothing. It looks again
// now and then, since a laptop may join its network after it starts to host.
func sharedPage(listening net.Addr) func() string {
	var (
		mu     sync.Mutex
		page   string
		looked time.Time
	)
	return func() string {
		mu.Lock()
		defer mu.Unlock()
		if time.Since(looked) > 5*time.Second {
			page, looked = "", time.Now()
			if found := reachable(listening, ownAddresses()); len(found) > 0 {
				page = pageAt(found[0])
			}
		}
		return page
	}
}

package host

import (
	"net"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"time"

	"pig/internal/host/room"
	"pig/internal/words"
)

// reachable is where other devices can reach a listener, the likeliest first.
func reachable(listening net.Addr, ips []netip.Addr) []netip.AddrPort {
	at := addrPort(listening)
	switch {
	case at.Addr().IsLoopback():
		return nil
	case !at.Addr().IsUnspecified():
		return []netip.AddrPort{at}
	}
	var found []netip.AddrPort
	for _, ip := range ips {
		found = append(found, netip.AddrPortFrom(ip, at.Port()))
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
func invite(page, records net.Addr, ips []netip.Addr, notes []string) room.Invitation {
	alone := false
	handOut := func(listening net.Addr) []netip.AddrPort {
		if listening == nil {
			return nil
		}
		if found := reachable(listening, ips); len(found) > 0 {
			return found
		}
		alone = alone || addrPort(listening).Addr().IsUnspecified()
		return []netip.AddrPort{local(listening)}
	}

	var invitation room.Invitation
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
		notes = append(slices.Clone(notes), words.Say("host_note.no_network"))
	}
	invitation.Note = strings.Join(notes, " ")
	return invitation
}

// addressBook gives this computer's addresses. It looks again now and then,
// since a laptop may join or change its network while it hosts.
type addressBook struct {
	look func() []netip.Addr
	now  func() time.Time

	mu     sync.Mutex
	known  []netip.Addr
	looked time.Time
}

const lookEvery = 2 * time.Second

func (b *addressBook) addresses() []netip.Addr {
	b.mu.Lock()
	defer b.mu.Unlock()
	if now := b.now(); now.Sub(b.looked) >= lookEvery {
		b.known, b.looked = b.look(), now
	}
	return b.known
}

// sharedPage gives the best URL for other devices, or nothing.
func (b *addressBook) sharedPage(listening net.Addr) string {
	if found := reachable(listening, b.addresses()); len(found) > 0 {
		return pageAt(found[0])
	}
	return ""
}

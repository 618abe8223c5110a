package web

import (
	"bytes"
	"net"
	"regexp"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
)

// fault is what a bad network does to a request, and to its connection from then on.
type fault int32

const (
	noFault   fault = iota
	hang            // nothing arrives, and nothing closes
	dropReply       // the request arrives, and its reply does not
	cutReply        // the request arrives, and the connection closes in place of the reply
)

// proxy stands on loopback between a browser and a site, as its Wi-Fi.
type proxy struct {
	t    *testing.T
	addr string

	mu       sync.Mutex
	fault    fault
	requests *regexp.Regexp
	links    []*link
}

// link is one connection through the proxy.
type link struct {
	browser, server net.Conn
	fault           atomic.Int32
}

func (l *link) close() {
	l.browser.Close()
	l.server.Close()
}

func (s *site) proxy() *proxy {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	p := &proxy{t: s.t, addr: listener.Addr().String()}
	target := s.addr
	var accepting, copying sync.WaitGroup
	accepting.Go(func() {
		for {
			browser, err := listener.Accept()
			if err != nil {
				return
			}
			server, err := net.Dial("tcp", target)
			if err != nil {
				browser.Close()
				continue
			}
			l := &link{browser: browser, server: server}
			p.mu.Lock()
			p.links = append(p.links, l)
			p.mu.Unlock()
			copying.Go(func() { p.copyRequests(l) })
			copying.Go(l.copyReplies)
		}
	})
	s.t.Cleanup(func() {
		listener.Close()
		accepting.Wait()
		p.cut()
		copying.Wait()
	})
	return p
}

func (p *proxy) visit(path string) *tab {
	p.t.Helper()
	return newProfile(p.t, p.addr, path)
}

// spoil gives a fault to each later request whose first line, such as "POST /api/games HTTP/1.1", fits pattern.
func (p *proxy) spoil(f fault, pattern string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.fault, p.requests = f, regexp.MustCompile(pattern)
}

// mend lets later requests through. Connections that hang stay so.
func (p *proxy) mend() { p.spoil(noFault, "") }

// vanish loses every packet from now on, also on open sockets.
func (p *proxy) vanish() {
	p.spoil(hang, "")
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, l := range p.links {
		l.fault.Store(int32(hang))
	}
}

// hasSpoiled reports whether a request has met its fault.
func (p *proxy) hasSpoiled() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.ContainsFunc(p.links, func(l *link) bool { return fault(l.fault.Load()) != noFault })
}

// cut closes every connection.
func (p *proxy) cut() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, l := range p.links {
		l.close()
	}
	p.links = nil
}

func (p *proxy) faultFor(sent []byte) fault {
	p.mu.Lock()
	defer p.mu.Unlock()
	if line, _, _ := bytes.Cut(sent, []byte("\r\n")); p.fault != noFault && p.requests.Match(line) {
		return p.fault
	}
	return noFault
}

func (p *proxy) copyRequests(l *link) {
	defer l.close()
	buffer := make([]byte, 32<<10)
	for {
		n, err := l.browser.Read(buffer)
		if err != nil {
			return
		}
		l.fault.CompareAndSwap(int32(noFault), int32(p.faultFor(buffer[:n])))
		if fault(l.fault.Load()) != hang {
			_, _ = l.server.Write(buffer[:n]) // copyReplies meets the same failure
		}
	}
}

func (l *link) copyReplies() {
	buffer := make([]byte, 32<<10)
	for {
		n, err := l.server.Read(buffer)
		switch f := fault(l.fault.Load()); {
		case f == hang || f == dropReply:
			if err != nil {
				return // the close is lost too
			}
		case f == cutReply || err != nil:
			l.close()
			return
		default:
			_, _ = l.browser.Write(buffer[:n]) // copyRequests meets the same failure
		}
	}
}

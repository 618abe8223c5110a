//go:build linux

package browsers

import (
	"context"
	"io"
	"net"
	"sync"
	"testing"
)

// Origin is the lobby's address behind a WiFi. Unlike loopback it is no secure context, just as in a classroom.
const Origin = "http://" + lobbyName

const lobbyName = "pig.test"

// WiFi is a browser's whole network: a SOCKS 5 proxy that leads to one lobby and refuses all else.
type WiFi struct {
	listener net.Listener
	lobby    string

	mu   sync.Mutex
	on   context.Context // ends when it is cut
	stop context.CancelFunc
}

// NewWiFi leads to the lobby that listens at an address, until the test ends.
func NewWiFi(t *testing.T, lobby string) *WiFi {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	w := &WiFi{listener: listener, lobby: lobby}
	w.Restore()
	t.Cleanup(func() {
		_ = listener.Close()
		w.Cut()
	})
	go func() {
		for {
			browser, err := listener.Accept()
			if err != nil {
				return
			}
			go w.carry(browser)
		}
	}()
	return w
}

func (w *WiFi) port() int { return w.listener.Addr().(*net.TCPAddr).Port }

// Cut drops every connection, and refuses new ones.
func (w *WiFi) Cut() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.stop()
}

// Restore takes connections again after a Cut.
func (w *WiFi) Restore() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.on, w.stop = context.WithCancel(context.Background())
}

func (w *WiFi) carry(browser net.Conn) {
	defer browser.Close()
	w.mu.Lock()
	on := w.on
	w.mu.Unlock()
	const succeeded, refused = "\x05\x00\x00\x01\x00\x00\x00\x00\x00\x00", "\x05\x05\x00\x01\x00\x00\x00\x00\x00\x00"
	if nameWanted(browser) != lobbyName || on.Err() != nil {
		_, _ = io.WriteString(browser, refused)
		return
	}
	lobby, err := net.Dial("tcp", w.lobby)
	if err != nil {
		return
	}
	defer lobby.Close()
	defer context.AfterFunc(on, func() { _ = lobby.Close() })()
	_, _ = io.WriteString(browser, succeeded)
	go func() {
		_, _ = io.Copy(lobby, browser)
		_ = lobby.Close()
	}()
	_, _ = io.Copy(browser, lobby)
}

// nameWanted reads the greeting and the request of RFC 1928. It gives nothing unless they ask for a host by name.
func nameWanted(browser net.Conn) string {
	read := func(count byte) []byte {
		bytes := make([]byte, count)
		_, _ = io.ReadFull(browser, bytes) // zeros ask for nothing
		return bytes
	}
	read(read(2)[1]) // the ways to log in
	_, _ = io.WriteString(browser, "\x05\x00")
	const byName = 3
	if read(4)[3] != byName {
		return ""
	}
	name := read(read(1)[0])
	read(2) // the port
	return string(name)
}

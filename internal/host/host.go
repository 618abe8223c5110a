// Package host starts and stops the lobby and the Pig server together, for
// "pig serve" and for the window.
package host

import (
	"context"
	"errors"
	"io"
	"net"
	"slices"
	"sync"
	"time"

	"pig/ai"
	"pig/internal/host/lobby"
	"pig/internal/host/room"
	"pig/internal/host/web"
	"pig/internal/words"
	"pig/netlog"
)

// The addresses that are listened on unless others are chosen.
const (
	defaultHTTP    = ":8080"
	defaultRecords = ":4502"
)

// Options say what to host.
type Options struct {
	DataDir string
	// HTTP is the lobby's address and Records the Pig server's. An empty one is off.
	HTTP, Records string
	// Names are for the lobby to answer to besides the local ones, such as a reverse proxy's.
	Names []string
	// AnyPort takes a free port in place of one that cannot be had.
	AnyPort  bool
	NoClaims bool
	// Pace is how long a computer waits before each move.
	Pace     time.Duration
	Games    lobby.Limits
	Requests web.Limits
	// Log, unless nil, gets a line for each game, refusal and fault.
	Log io.Writer
}

// DefaultOptions host both, on the usual ports and with the usual limits.
func DefaultOptions() Options {
	return Options{HTTP: defaultHTTP, Records: defaultRecords, Pace: ai.DefaultPace, Games: lobby.DefaultLimits(), Requests: web.DefaultLimits()}
}

// Host is the servers while they run.
type Host struct {
	site    *site          // nil when off
	records *netlog.Server // likewise
	log     *serverLog
	book    *addressBook
	notes   []string // on the ports
}

// Start listens and serves in the background. If it fails, nothing is left running.
func Start(options Options) (*Host, error) {
	log, folder := newServerLog(options.Log), netlog.NewFolder(options.DataDir)
	h := &Host{log: log, book: &addressBook{look: networkAddresses, now: time.Now}}

	// The ports come first, so that one in use leaves no data folder behind.
	var listener net.Listener
	err := h.listen(options.HTTP, options.AnyPort, "host_note.lobby_port", func(addr string) (err error) {
		listener, err = net.Listen("tcp", addr)
		if err != nil {
			return netlog.ListenError(addr, err)
		}
		return nil
	})
	if err == nil {
		err = h.listen(options.Records, options.AnyPort, "host_note.records_port", func(addr string) (err error) {
			h.records, err = netlog.Listen(addr, folder, log.Logbook)
			return err
		})
	}
	if err == nil && listener != nil {
		h.site, err = openSite(listener, options, folder, log, h.book)
	}
	if err != nil {
		if listener != nil {
			_ = listener.Close() // the first error is the one to report
		}
		now, cancel := context.WithCancel(context.Background())
		cancel()
		return nil, errors.Join(err, h.Stop(now))
	}
	return h, nil
}

func (h *Host) listen(addr string, anyPort bool, note string, listen func(addr string) error) error {
	if addr == "" {
		return nil
	}
	err := listen(addr)
	// Not only for a port in use: Windows reserves some, and refuses them as forbidden.
	if name, port, _ := net.SplitHostPort(addr); err != nil && anyPort && listen(net.JoinHostPort(name, "0")) == nil {
		h.notes = append(h.notes, words.Say(note, words.With{"port": port}))
		return nil
	}
	return err
}

// Invitation is what to hand out now. The parts for a server that is off are empty.
func (h *Host) Invitation() room.Invitation {
	var page, records net.Addr
	notes := h.notes
	if h.site != nil {
		page, notes = h.site.addr, slices.Concat(notes, h.site.notes())
	}
	if h.records != nil {
		records = h.records.Addr()
	}
	return invite(page, records, h.book.addresses(), notes)
}

// Stop finishes what is under way, and cuts off what is left when ctx ends.
func (h *Host) Stop(ctx context.Context) (err error) {
	var both sync.WaitGroup
	if h.records != nil {
		both.Go(func() { _ = h.records.Shutdown(ctx) }) // it logs each sender that it cuts off
	}
	if h.site != nil {
		err = h.site.close(ctx)
		h.log.Await(500 * time.Millisecond) // for the last lines, unless nobody reads them
	}
	both.Wait()
	return err
}

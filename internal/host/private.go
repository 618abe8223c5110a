package host

import (
	"context"
	"io"
	"time"
)

// playComputer is the address, within the lobby, that starts a game against the computer.
const playComputer = "/?play=computer"

// private are these options for a lobby that only this computer can reach.
func (o Options) private() Options {
	o.HTTP, o.Records, o.AnyPort = "127.0.0.1"+defaultHTTP, "", true
	return o
}

// ServePrivately serves this computer alone for as long as play lasts.
// play gets the URL of a game against the computer.
func ServePrivately(dataDir string, pace time.Duration, log io.Writer, play func(page string)) error {
	options := DefaultOptions().private()
	options.DataDir, options.Pace, options.Log = dataDir, pace, log
	host, err := Start(options)
	if err != nil {
		return err
	}
	play(host.Invitation().LocalPage + playComputer)
	ctx, cancel := context.WithTimeout(context.Background(), windowTimeout)
	defer cancel()
	return host.Stop(ctx)
}

// StartPrivate serves this computer alone, unless it is hosting already, and gives the page that starts a game.
func (h *Window) StartPrivate() (page string, err error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.host == nil {
		h.host, err = Start(h.options.private())
		if err != nil {
			return "", err
		}
		h.private = true
	}
	return h.host.Invitation().LocalPage + playComputer, nil
}

package host

import (
	"context"
	"io"
	"math"
	"sync"
	"time"

	"pig/internal/host/lobby"
	"pig/internal/host/room"
	"pig/internal/words"
)

// windowTimeout leaves time, within a second, to close the files as well.
const windowTimeout = 500 * time.Millisecond

// ForWindow is the window's hosting. It does nothing until Start.
func ForWindow(dataDir string, log io.Writer) *Window {
	options := DefaultOptions()
	options.DataDir, options.Log, options.AnyPort = dataDir, log, true
	return &Window{options: options}
}

// Window is the hosting that the window starts and stops. It is a controller.Lobby, which describes its methods.
type Window struct {
	mu      sync.Mutex
	options Options
	host    *Host // nil unless started
	private bool  // host serves this computer alone
}

// Start opens the lobby to the network.
func (h *Window) Start() (room.Invitation, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.private { // two cannot share the stored games
		h.stop()
	}
	if h.host == nil {
		host, err := Start(h.options)
		if err != nil {
			return room.Invitation{}, err
		}
		h.host = host
	}
	return h.host.Invitation(), nil
}

// Stop ends the serving. The games stay stored.
func (h *Window) Stop() {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.stop()
}

func (h *Window) stop() {
	if h.host == nil {
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), windowTimeout)
	defer cancel()
	if err := h.host.Stop(ctx); err != nil {
		newServerLog(h.options.Log).fault(err)
	}
	h.host, h.private = nil, false
}

// Invitation has the addresses as they are now.
func (h *Window) Invitation() room.Invitation {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.host == nil {
		return room.Invitation{}
	}
	return h.host.Invitation()
}

// Games are those that are waiting or running.
func (h *Window) Games() (games []room.HostedGame) {
	// There are no games while stopped, and a list from its start is never refused.
	_ = h.withLobby(func(l *lobby.Lobby) error {
		page, err := l.List(lobby.Query{AllRules: true, Limit: math.MaxInt})
		for _, state := range page.Games {
			games = append(games, hostedGame(state))
		}
		return err
	})
	return games
}

func hostedGame(state *lobby.State) room.HostedGame {
	return room.HostedGame{
		ID: state.ID(), Players: state.Match().Players, Scores: state.Position.Scores(), Goal: state.Position.Rules().Goal,
		Waiting: state.Status == lobby.Waiting, Address: state.Address(),
	}
}

// Remove deletes the games that a removal covers.
func (h *Window) Remove(removal room.Removal) error {
	return h.withLobby(func(l *lobby.Lobby) error {
		if removal.Kind == room.RemoveGame {
			return l.Remove(removal.Value)
		}
		_, err := l.RemoveAll(func(state *lobby.State) bool { return removal.Covers(hostedGame(state)) })
		return err
	})
}

func (h *Window) withLobby(use func(*lobby.Lobby) error) error {
	return h.whileOn(func() error { return use(h.host.site.lobby) })
}

func (h *Window) whileOn(work func() error) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.host == nil {
		return words.New("host_note.stopped")
	}
	return work()
}

// AllowClaims says whether a player may claim a win from one who is away.
func (h *Window) AllowClaims(allow bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.options.NoClaims = !allow
	if h.host != nil {
		h.host.site.lobby.AllowClaims(allow)
	}
}

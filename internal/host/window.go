package host

import (
	"context"
	"io"
	"math"
	"sync"
	"time"

	"pig/controller"
	"pig/internal/host/lobby"
	"pig/internal/words"
)

// windowTimeout leaves time, within a second, to close the files as well.
const windowTimeout = 500 * time.Millisecond

// ForWindow is the window's hosting. It does nothing until Start.
func ForWindow(dataDir string, log io.Writer) controller.Hosting {
	options := DefaultOptions()
	options.DataDir, options.Log, options.AnyPort = dataDir, log, true
	return &hosting{options: options}
}

var _ controller.HostingTools = (*hosting)(nil)

type hosting struct {
	mu      sync.Mutex
	options Options
	host    *Host // nil unless started
	private bool  // host serves this computer alone
}

func (h *hosting) Start() (controller.Invitation, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.private { // two cannot share the stored games
		h.stop()
	}
	if h.host == nil {
		host, err := Start(h.options)
		if err != nil {
			return controller.Invitation{}, err
		}
		h.host = host
	}
	return h.host.Invitation(), nil
}

func (h *hosting) Stop() {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.stop()
}

func (h *hosting) stop() {
	if h.host == nil {
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), windowTimeout)
	defer cancel()
	if err := h.host.Stop(ctx); err != nil {
		newJournal(h.options.Log).fault(err)
	}
	h.host, h.private = nil, false
}

func (h *hosting) Invitation() controller.Invitation {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.host == nil {
		return controller.Invitation{}
	}
	return h.host.Invitation()
}

func (h *hosting) Games() (games []controller.HostedGame) {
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

func hostedGame(state *lobby.State) controller.HostedGame {
	rules := state.Position.Rules()
	game := controller.HostedGame{
		ID: state.ID(), Goal: rules.Goal, ExtraSeats: rules.ExtraSeats, Waiting: state.Status == lobby.Waiting, Address: state.Address(),
	}
	names, scores := state.Match().Players.Names(), state.Position.Scores()
	copy(game.MoreNames[:], names[copy(game.Names[:], names):])
	copy(game.MoreScores[:], scores[copy(game.Scores[:], scores):])
	return game
}

func (h *hosting) Remove(id string) error {
	return h.withLobby(func(l *lobby.Lobby) error { return l.Remove(id) })
}

func (h *hosting) RemoveByName(name string) error       { return h.removeAll(lobby.Named(name)) }
func (h *hosting) RemoveByAddress(address string) error { return h.removeAll(lobby.From(address)) }
func (h *hosting) RemoveAll() error                     { return h.removeAll(lobby.Everything) }

func (h *hosting) removeAll(selected lobby.Selection) error {
	return h.withLobby(func(l *lobby.Lobby) error {
		_, err := l.RemoveAll(selected)
		return err
	})
}

func (h *hosting) withLobby(use func(*lobby.Lobby) error) error {
	return h.whileOn(func() error { return use(h.host.site.lobby) })
}

func (h *hosting) whileOn(work func() error) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.host == nil {
		return words.New("host_note.stopped")
	}
	return work()
}

func (h *hosting) AllowClaims(allow bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.options.NoClaims = !allow
	if h.host != nil {
		h.host.site.lobby.AllowClaims(allow)
	}
}

package host

import (
	"context"
	"errors"
	"io"
	"math"
	"sync"
	"time"

	"pig/controller"
	"pig/internal/host/lobby"
)

// windowPatience leaves time, within a second, to close the files as well.
const windowPatience = 500 * time.Millisecond

// ForWindow is the window's hosting. It does nothing until Start.
func ForWindow(dataDir string, log io.Writer) controller.Hosting {
	options := DefaultOptions()
	options.DataDir, options.Log, options.AnyPort = dataDir, log, true
	return &hosting{options: options}
}

type hosting struct {
	mu      sync.Mutex
	options Options
	host    *Host // nil unless started
}

func (h *hosting) Start() (controller.Invitation, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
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
	if h.host == nil {
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), windowPatience)
	defer cancel()
	if err := h.host.Stop(ctx); err != nil {
		newJournal(h.options.Log).fault(err)
	}
	h.host = nil
}

func (h *hosting) Games() []controller.HostedGame {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.host == nil {
		return nil
	}
	var games []controller.HostedGame
	for _, state := range h.host.site.lobby.List(0, math.MaxInt, lobby.Waiting, lobby.Playing).Games {
		games = append(games, controller.HostedGame{
			ID:      state.ID(),
			Names:   state.Names(),
			Scores:  [2]int{state.Position.Score(0), state.Position.Score(1)},
			Goal:    state.Position.Rules().Goal,
			Waiting: state.Status == lobby.Waiting,
		})
	}
	return games
}

func (h *hosting) Remove(id string) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.host == nil {
		return errors.New("hosting has stopped")
	}
	return h.host.site.lobby.Remove(id)
}

func (h *hosting) AllowClaims(allow bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.options.NoClaims = !allow
	if h.host != nil {
		h.host.site.lobby.AllowClaims(allow)
	}
}

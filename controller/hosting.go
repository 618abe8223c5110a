package controller

import (
	"slices"
	"time"

	"pig/internal/host/room"
	"pig/internal/words"
)

// Hosting is this window as the host of a lobby. It outlives the hosting page: the host can go back and play.
type Hosting struct {
	*shared
	state    HostState
	picked   string // the address that the host chose to show, if any
	watchers watchers[HostState]
	polling  bool
	// calls are made one at a time, so that quick changes land in order. The first is under way.
	calls []func(Lobby) (then func())
}

// HostState is what the hosting page shows.
type HostState struct {
	Starting, On bool
	// Private is set while the lobby serves only this computer's own browser.
	Private     bool
	AllowClaims bool
	Invitation  room.Invitation
	// Address is the one of the invitation's pages to hand out.
	Address string
	Games   []room.HostedGame
}

const hostPollInterval = time.Second

// State is how hosting stands. Its invitation and games are kept fresh only while it is watched.
func (h *Hosting) State() HostState {
	state := h.state
	switch pages := state.Invitation.Pages; {
	case slices.Contains(pages, h.picked):
		state.Address = h.picked
	case len(pages) > 0:
		state.Address = pages[0]
	default:
		state.Address = state.Invitation.LocalPage
	}
	return state
}

// Watch has changed called whenever the state may have changed, until stop is called.
func (h *Hosting) Watch(changed func(HostState)) (stop func()) {
	stop = h.watchers.add(changed)
	h.poll()
	return stop
}

// Start listens on the network and opens the lobby in a browser, or else calls failed.
func (h *Hosting) Start(failed func(error)) { h.start(h.OpenLobby, failed) }

// StartQuietly is Start without a browser.
func (h *Hosting) StartQuietly(failed func(error)) { h.start(func() {}, failed) }

// StartClass hosts as Start does, if need be, and opens the page on which a teacher starts a class.
func (h *Hosting) StartClass(failed func(error)) {
	open := func() { h.browse(h.state.Invitation.LocalPage + "/class/new") }
	if h.state.On {
		open()
	}
	h.start(open, failed)
}

// PlayInBrowser opens a game against the computer in a browser, or else calls failed. It lets nobody else connect.
func (h *Hosting) PlayInBrowser(failed func(error)) {
	h.call(func(lobby Lobby) func() {
		page, err := lobby.StartPrivate()
		return func() {
			if err != nil {
				failed(err)
				return
			}
			h.state.Private = !h.state.On
			h.browse(page)
		}
	})
}

func (h *Hosting) start(then func(), failed func(error)) {
	if h.state.On || h.state.Starting {
		return
	}
	h.state.Starting = true
	h.publish()
	h.AllowClaims(h.state.AllowClaims)
	h.call(func(lobby Lobby) func() {
		invitation, err := lobby.Start()
		return func() {
			h.state.Private = false
			h.state.Starting, h.state.On, h.state.Invitation = false, err == nil, invitation
			h.publish()
			h.view.ShowStatus()
			if err != nil {
				failed(err)
				return
			}
			then()
			h.poll()
		}
	})
}

// Stop ends the listening. Games under way go on at the next Start.
func (h *Hosting) Stop() {
	if !h.state.On {
		return
	}
	h.state = HostState{AllowClaims: h.state.AllowClaims}
	h.publish()
	h.view.ShowStatus()
	h.call(func(lobby Lobby) func() {
		lobby.Stop()
		return nil
	})
}

// AllowClaims sets whether a player may claim the win from an absent opponent.
func (h *Hosting) AllowClaims(allow bool) {
	h.state.AllowClaims = allow
	h.call(func(lobby Lobby) func() {
		lobby.AllowClaims(allow)
		return nil
	})
}

// NextAddress hands out the invitation's next page, for a network on which this one fails.
func (h *Hosting) NextAddress() {
	if pages := h.state.Invitation.Pages; len(pages) > 1 {
		h.picked = pages[(slices.Index(pages, h.State().Address)+1)%len(pages)]
		h.publish()
	}
}

// OpenLobby opens it in the host's own browser, or else says where it is.
func (h *Hosting) OpenLobby() { h.browse(h.state.Invitation.LocalPage) }

func (h *Hosting) browse(page string) {
	h.openOutside(page, words.Say("window.notice.no_browser", words.With{"address": page}))
}

func (h *Hosting) publish() { h.watchers.publish(h.State()) }

// poll reads the lobby now and then, for as long as it is on and watched.
func (h *Hosting) poll() {
	if h.polling || !h.state.On || len(h.watchers) == 0 {
		return
	}
	h.polling = true
	h.call(func(lobby Lobby) func() {
		show, clock := h.read(lobby), h.services.Clock
		return func() {
			show()
			clock.After(hostPollInterval, func() {
				clock.Post(func() {
					h.polling = false
					h.poll()
				})
			})
		}
	})
}

// read runs in the background, and show on the game's goroutine.
func (h *Hosting) read(lobby Lobby) (show func()) {
	games, invitation := lobby.Games(), lobby.Invitation()
	return func() {
		if h.state.On {
			h.state.Games, h.state.Invitation = games, invitation
			h.publish()
		}
	}
}

// call runs work in the background after all earlier calls, and then what it returns, if anything.
func (h *Hosting) call(work func(Lobby) (then func())) {
	h.calls = append(h.calls, work)
	if len(h.calls) == 1 {
		h.runFirstCall()
	}
}

func (h *Hosting) runFirstCall() {
	work, lobby := h.calls[0], h.services.Lobby
	h.background(func() func() {
		then := work(lobby)
		return func() {
			if then != nil {
				then()
			}
			h.calls = h.calls[1:]
			if len(h.calls) > 0 {
				h.runFirstCall()
			}
		}
	})
}

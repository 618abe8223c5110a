package controller

import (
	"errors"
	"slices"
	"time"

	"pig/internal/words"
)

// Host is this window as the host of a lobby. It outlives the hosting page: the host can go back and play.
type Host struct {
	controller *Controller
	state      HostState
	picked     string // the address that the host chose to show, if any
	watchers   watchers[HostState]
	polling    bool
	// calls are made one at a time, so that quick changes land in order. The first is under way.
	calls []func(Hosting) (then func())
}

// HostState is what the hosting page shows.
type HostState struct {
	Starting, On bool
	// Private is set while the lobby serves only this computer's own browser.
	Private     bool
	AllowClaims bool
	Invitation  Invitation
	// Address is the one of the invitation's pages to hand out.
	Address string
	Games   []HostedGame
}

const hostPollInterval = time.Second

// Host is the window's hosting, which is off at first.
func (c *Controller) Host() *Host { return &c.host }

// State is how hosting stands. Its invitation and games are kept fresh only while it is watched.
func (h *Host) State() HostState {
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
func (h *Host) Watch(changed func(HostState)) (stop func()) {
	stop = h.watchers.add(changed)
	h.poll()
	return stop
}

// Start listens on the network and opens the lobby in a browser, or else calls failed.
func (h *Host) Start(failed func(error)) { h.start(h.OpenLobby, failed) }

// StartQuietly is Start without a browser.
func (h *Host) StartQuietly(failed func(error)) { h.start(func() {}, failed) }

// StartClass hosts as Start does, if need be, and opens the page on which a teacher starts a class.
func (h *Host) StartClass(failed func(error)) {
	open := func() { h.browse(h.state.Invitation.LocalPage + "/class/new") }
	if h.state.On {
		open()
	}
	h.start(open, failed)
}

// PlayInBrowser opens a game against the computer in a browser, or else calls failed. It lets nobody else connect.
func (h *Host) PlayInBrowser(failed func(error)) {
	h.call(func(hosting Hosting) func() {
		page, err := "", errors.ErrUnsupported
		if tools, ok := hosting.(HostingTools); ok {
			page, err = tools.StartPrivate()
		}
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

func (h *Host) start(then func(), failed func(error)) {
	if h.state.On || h.state.Starting {
		return
	}
	h.state.Starting = true
	h.publish()
	h.AllowClaims(h.state.AllowClaims)
	h.call(func(hosting Hosting) func() {
		invitation, err := hosting.Start()
		return func() {
			h.state.Private = false
			h.state.Starting, h.state.On, h.state.Invitation = false, err == nil, invitation
			h.publish()
			h.controller.view.ShowStatus()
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
func (h *Host) Stop() {
	if !h.state.On {
		return
	}
	h.state = HostState{AllowClaims: h.state.AllowClaims}
	h.publish()
	h.controller.view.ShowStatus()
	h.call(func(hosting Hosting) func() {
		hosting.Stop()
		return nil
	})
}

// AllowClaims sets whether a player may claim the win from an absent opponent.
func (h *Host) AllowClaims(allow bool) {
	h.state.AllowClaims = allow
	h.call(func(hosting Hosting) func() {
		hosting.AllowClaims(allow)
		return nil
	})
}

// NextAddress hands out the invitation's next page, for a network on which this one fails.
func (h *Host) NextAddress() {
	if pages := h.state.Invitation.Pages; len(pages) > 1 {
		h.picked = pages[(slices.Index(pages, h.State().Address)+1)%len(pages)]
		h.publish()
	}
}

// OpenLobby opens it in the host's own browser, or else says where it is.
func (h *Host) OpenLobby() { h.browse(h.state.Invitation.LocalPage) }

func (h *Host) browse(page string) {
	h.controller.openOutside(page, words.Say("window.notice.no_browser", words.With{"address": page}))
}

func (h *Host) publish() { h.watchers.publish(h.State()) }

// poll reads the lobby now and then, for as long as it is on and watched.
func (h *Host) poll() {
	if h.polling || !h.state.On || len(h.watchers) == 0 {
		return
	}
	h.polling = true
	h.call(func(hosting Hosting) func() {
		show, clock := h.read(hosting), h.controller.services.Clock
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
func (h *Host) read(hosting Hosting) (show func()) {
	games := hosting.Games()
	var invitation *Invitation
	if tools, ok := hosting.(HostingTools); ok {
		invitation = new(tools.Invitation())
	}
	return func() {
		if h.state.On {
			h.state.Games = games
			override(&h.state.Invitation, invitation)
			h.publish()
		}
	}
}

// call runs work in the background after all earlier calls, and then what it returns, if anything.
func (h *Host) call(work func(Hosting) (then func())) {
	h.calls = append(h.calls, work)
	if len(h.calls) == 1 {
		h.runFirstCall()
	}
}

func (h *Host) runFirstCall() {
	work, hosting := h.calls[0], h.controller.services.Hosting
	h.controller.background(func() func() {
		then := work(hosting)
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

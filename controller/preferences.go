package controller

import (
	"strings"

	"pig/internal/desktop/settings"
	"pig/internal/history"
	"pig/internal/words"
	"pig/netlog"
)

// Preferences changes the settings, and has them remembered.
type Preferences struct {
	*shared
	current settings.Settings
	changed func()
}

// Current is the stored settings, with this run's flags laid over them.
func (p *Preferences) Current() settings.Settings { return p.current }

// Change applies change now and remembers it. Only what change touches is stored, so a flag's value stays with its run.
func (p *Preferences) Change(change func(*settings.Settings)) {
	before := p.current
	change(&p.current)
	if p.current == before {
		return
	}
	p.services.Settings.Update(change)
	p.services.Outbox.SendNames(p.current.SendName)
	p.changed()
	p.view.ShowStatus()
}

// ToggleCoach turns the coach on or off.
func (p *Preferences) ToggleCoach() {
	on := !p.current.Coach
	p.Change(func(s *settings.Settings) { s.Coach = on })
}

// ServerKind is a kind of place to send finished games.
type ServerKind int

// The kinds of server, in the order in which Settings offers them.
const (
	BuiltInServer ServerKind = iota
	ClassicServer
	OtherServer
)

// ServerChoice is a Destination as the player picks and types it.
type ServerChoice struct {
	Kind ServerKind
	// Address and DoneLine count only for OtherServer.
	Address  string
	DoneLine bool
}

// Server is the choice in force.
func (p *Preferences) Server() ServerChoice {
	switch now := p.current.Destination; now.Server {
	case "":
		return ServerChoice{BuiltInServer, "", now.DoneLine}
	case netlog.ClassicServer:
		return ServerChoice{ClassicServer, "", now.DoneLine}
	default:
		return ServerChoice{OtherServer, now.Server, now.DoneLine}
	}
}

func (choice ServerChoice) destination() (to history.Destination, err error) {
	switch address := strings.TrimSpace(choice.Address); {
	case choice.Kind == ClassicServer:
		to.Server = netlog.ClassicServer
	case choice.Kind == OtherServer && address == "":
		err = words.New("window.settings.server_needed")
	case choice.Kind == OtherServer:
		to.DoneLine = choice.DoneLine
		to.Server, err = netlog.ParseAddress(address)
	}
	return to, err
}

// ChooseServer sends finished games there from now on, or says why it cannot.
func (p *Preferences) ChooseServer(choice ServerChoice) error {
	to, err := choice.destination()
	if err != nil {
		return err
	}
	// A server that was left as it was may have come from a flag, and is not to be stored.
	if now := p.current.Destination; to.Server != now.Server || (choice.Kind == OtherServer && to != now) {
		p.Change(func(s *settings.Settings) { s.Destination = to })
	}
	return nil
}

// TestServer tries a server other than the built-in one in the background, without choosing it, and then calls done.
func (p *Preferences) TestServer(choice ServerChoice, done func(found bool, news words.Message)) {
	to, err := choice.destination()
	if err != nil {
		done(false, words.Of(err))
		return
	}
	p.background(func() func() {
		found, news := p.services.ProbeServer(to.Server)
		return func() { done(found, news) }
	})
}

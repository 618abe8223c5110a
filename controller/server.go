package controller

import (
	"strings"

	"pig/internal/words"
)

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

// ClassicAddress is where the ClassicServer is.
func (c *Controller) ClassicAddress() string { return c.services.Records.ClassicServer() }

// Server is the choice in force.
func (c *Controller) Server() ServerChoice {
	switch now := c.settings.Destination; now.Server {
	case "":
		return ServerChoice{BuiltInServer, "", now.DoneLine}
	case c.ClassicAddress():
		return ServerChoice{ClassicServer, "", now.DoneLine}
	default:
		return ServerChoice{OtherServer, now.Server, now.DoneLine}
	}
}

// ChooseServer sends finished games there from now on, or says why it cannot.
func (c *Controller) ChooseServer(choice ServerChoice) error {
	var to Destination
	switch address := strings.TrimSpace(choice.Address); {
	case choice.Kind == ClassicServer:
		to.Server = c.ClassicAddress()
	case choice.Kind == OtherServer && address == "":
		return words.New("window.settings.server_needed")
	case choice.Kind == OtherServer:
		server, err := c.services.Records.ParseServer(address)
		if err != nil {
			return err
		}
		to = Destination{Server: server, DoneLine: choice.DoneLine}
	}
	// A server that was left as it was may have come from a flag, and is not to be stored.
	if now := c.settings.Destination; to.Server != now.Server || (choice.Kind == OtherServer && to != now) {
		c.ChangeSettings(func(s *Settings) { s.Destination = to })
	}
	return nil
}

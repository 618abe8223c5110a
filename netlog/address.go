package netlog

import (
	"errors"
	"net"
	"net/netip"
	"strconv"
	"strings"

	"pig/internal/textfile"
	"pig/internal/words"
	"pig/netlog/record"
)

const (
	// defaultPort is assumed where an address has none.
	defaultPort    = 4502
	exampleAddress = "192.168.1.20:4502"
	// ClassicServer belongs to a university course of 2008. Contact it only at the user's wish.
	ClassicServer = "gunpowder.cs.loyola.edu:4502"
)

var hostName = textfile.Pattern(`^\w[\w-]*(\.\w[\w-]*)*\.?$`)

// addressError is a message for the window, and a clause for the command line.
type addressError struct {
	message words.Message
	clause  string
}

func (e addressError) Error() string                  { return e.clause }
func (e addressError) Code() (string, map[string]any) { return e.message.Code() }

// ParseAddress turns HOST[:PORT] into host:port, without looking the host up.
func ParseAddress(text string) (string, error) {
	text = strings.TrimSpace(text)
	host, port, err := net.SplitHostPort(text)
	if err != nil {
		host, port = text, strconv.Itoa(defaultPort)
		if strings.HasPrefix(host, "[") && strings.HasSuffix(host, "]") {
			host = host[1 : len(host)-1]
		}
	}
	if _, err := netip.ParseAddr(host); err != nil && !isHostName(host) || strings.ContainsAny(text, "/ ") || textfile.Printable(text) != text {
		return "", addressError{
			words.New("window.settings.bad_address", words.With{"typed": record.Excerpt(text), "example": exampleAddress}),
			record.Excerpt(text) + " is not a server's address: write HOST or HOST:PORT, such as " + exampleAddress,
		}
	}
	number, err := strconv.ParseUint(port, 10, 16)
	if err != nil || number == 0 {
		return "", addressError{
			words.New("window.settings.bad_port", words.With{"typed": record.Excerpt(port)}),
			"the port must be from 1 to 65535, not " + record.Excerpt(port),
		}
	}
	return net.JoinHostPort(host, strconv.FormatUint(number, 10)), nil
}

// isHostName refuses digits alone, which are a port or a mistyped IP address.
func isHostName(host string) bool {
	return hostName().MatchString(host) && strings.Trim(host, "0123456789.") != ""
}

// wantsDone reports whether address, as host:port, is on the classic server's host.
func wantsDone(address string) bool {
	host, _, _ := net.SplitHostPort(address)
	classic, _, _ := net.SplitHostPort(ClassicServer)
	return strings.EqualFold(strings.TrimSuffix(host, "."), classic)
}

// RootCause drops the names of the calls that led to a network error.
func RootCause(err error) error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err
}

package netlog

import (
	"context"

	"pig/model"
	"pig/netlog/internal/send"
)

// ClassicServer belongs to a university course of 2008. Contact it only at the user's wish.
const ClassicServer = send.ClassicServer

// Outcome is what came of one try at sending a record.
type Outcome string

// The outcomes of Send.
const (
	Accepted = Outcome(send.Accepted) // the server answered OK
	Closed   = Outcome(send.Closed)   // it closed cleanly after all was written, which is a delivery too
	Silent   = Outcome(send.Silent)   // all was written, but the wait ended with neither an answer nor a close
	Failed   = Outcome(send.Failed)   // unreachable, reset, BUSY, or cancelled before all was written: try again
	Refused  = Outcome(send.Refused)  // it answered ERROR, or the record cannot be sent at all
)

// Receipt is an outcome with its reason, in plain words that are safe to print.
type Receipt struct {
	Outcome Outcome
	Reason  string
}

// Send streams one record to server, which is HOST[:PORT], and waits briefly
// for the answer. DONE follows the moves if doneLine is set or the host is the
// classic server's. Send returns promptly when ctx ends.
func Send(ctx context.Context, server string, r model.Record, doneLine bool) Receipt {
	outcome, reason := Try(ctx, server, "", r, doneLine)
	return Receipt{outcome, reason.Error()}
}

// Try is Send for a caller that stores the reason, or words it in its own way. Whatever
// the outcome, the reason is not nil, and has the method Code() (id string, values map[string]any).
// The player's name, unless it is empty, goes in a "# names:" line to any but the classic server.
func Try(ctx context.Context, server, name string, r model.Record, doneLine bool) (outcome Outcome, reason error) {
	receipt := send.Send(ctx, server, name, r, doneLine)
	return Outcome(receipt.Outcome), receipt.Reason
}

// ParseAddress turns HOST[:PORT] into host:port, without looking the host up.
// An IPv6 address needs brackets only before a port.
func ParseAddress(text string) (string, error) { return send.ParseAddress(text) }

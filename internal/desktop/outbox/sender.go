package outbox

import (
	"context"
	"strings"

	"pig/internal/history"
	"pig/internal/words"
	"pig/netlog"
)

// sender makes single tries.
type sender struct {
	queue     Queue
	builtIn   func() (addr string, err error)
	sendNames func() bool
}

// send sends a record if it still waits, and stores what came of that.
func (s sender) send(ctx context.Context, key history.Key, redirect *history.Destination) (delivery history.Delivery, reserved bool) {
	delivery, reserved = s.queue.Reserve(key)
	if !reserved {
		return delivery, false
	}
	defer s.queue.Release(key)
	if delivery.State != history.Waiting {
		return delivery, true
	}
	before := s.changeDestination(delivery, redirect)
	delivery = before
	var reason words.Message
	delivery.State, reason = s.try(ctx, key, delivery.To)
	delivery.Reason = reason.String()
	if delivery != before {
		s.queue.Report(delivery, reason)
	}
	return delivery, true
}

// changeDestination gives a reserved record that still waits another destination, if there is one.
func (s sender) changeDestination(delivery history.Delivery, to *history.Destination) history.Delivery {
	if to != nil && delivery.State == history.Waiting {
		delivery.To, delivery.Reason = *to, ""
		s.queue.Report(delivery, words.Message{})
	}
	return delivery
}

func (s sender) try(ctx context.Context, key history.Key, to history.Destination) (history.DeliveryState, words.Message) {
	game, err := s.queue.Game(key)
	if err != nil {
		return history.Waiting, words.Of(err)
	}
	address, ours := to.Server, to.Server == ""
	var name string
	// None goes to the built-in server, or the host would turn up in the ranking of their own class.
	if player := game.Players[0].Name; s.sendNames() && !ours && !history.IsUnnamed(player) {
		name = player
	}
	if ours {
		address, err = s.builtIn()
		if err != nil {
			return history.Waiting, words.New("sending.no_built_in", words.With{"detail": err.Error()})
		}
	}
	receipt := netlog.Send(ctx, address, name, game.Record, to.DoneLine)
	switch receipt.Outcome {
	case netlog.Accepted:
		if !ours {
			s.queue.NoteConfirming(canonical(address))
		}
		return history.Sent, words.Message{}
	case netlog.Closed:
		return history.Sent, words.Message{}
	case netlog.Refused:
		return history.Refused, receipt.Reason
	case netlog.Silent:
		// A server that confirms has not stored what it has not confirmed. Any other
		// may well have, and would get the game again at every try.
		if ours || s.queue.Confirming(canonical(address)) {
			return history.Waiting, receipt.Reason
		}
		return history.Unconfirmed, receipt.Reason
	default:
		return history.Waiting, receipt.Reason
	}
}

// canonical gives one name to the ways of writing an address that Send has taken.
func canonical(address string) string {
	if parsed, err := netlog.ParseAddress(address); err == nil {
		address = parsed
	}
	return strings.ToLower(address)
}

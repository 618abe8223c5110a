package outbox

import (
	"context"
	"strings"

	"pig/controller"
	"pig/netlog"
)

// courier makes single tries.
type courier struct {
	queue   Queue
	builtIn func() (addr string, err error)
}

// carry sends a record if it still waits, and stores what came of that.
func (c courier) carry(ctx context.Context, key controller.GameKey, redirect *controller.Destination) (delivery controller.Delivery, reserved bool) {
	if delivery, reserved = c.queue.Reserve(key); !reserved {
		return delivery, false
	}
	defer c.queue.Release(key)
	if delivery.State != controller.Waiting {
		return delivery, true
	}
	before := c.readdress(delivery, redirect)
	delivery = before
	if delivery.State, delivery.Reason = c.try(ctx, key, delivery.To); delivery != before {
		c.queue.Report(delivery)
	}
	return delivery, true
}

// readdress gives a reserved record that still waits another destination, if there is one.
func (c courier) readdress(delivery controller.Delivery, to *controller.Destination) controller.Delivery {
	if to != nil && delivery.State == controller.Waiting {
		delivery.To, delivery.Reason = *to, ""
		c.queue.Report(delivery)
	}
	return delivery
}

func (c courier) try(ctx context.Context, key controller.GameKey, to controller.Destination) (state controller.DeliveryState, reason string) {
	game, err := c.queue.Game(key)
	if err != nil {
		return controller.Waiting, err.Error()
	}
	address, ours := to.Server, to.Server == ""
	if ours {
		if address, err = c.builtIn(); err != nil {
			return controller.Waiting, "the built-in server is not running: " + err.Error()
		}
	}
	switch receipt := netlog.Send(ctx, address, game.Record, to.DoneLine); receipt.Outcome {
	case netlog.Accepted:
		if !ours {
			c.queue.NoteConfirming(canonical(address))
		}
		return controller.Sent, ""
	case netlog.Closed:
		return controller.Sent, ""
	case netlog.Refused:
		return controller.Refused, receipt.Reason
	case netlog.Silent:
		// A server that confirms has not stored what it has not confirmed. Any other
		// may well have, and would get the game again at every try.
		if ours || c.queue.Confirming(canonical(address)) {
			return controller.Waiting, receipt.Reason
		}
		return controller.Unconfirmed, receipt.Reason
	default:
		return controller.Waiting, receipt.Reason
	}
}

// canonical gives one name to the ways of writing an address that Send has taken.
func canonical(address string) string {
	if parsed, err := netlog.ParseAddress(address); err == nil {
		address = parsed
	}
	return strings.ToLower(address)
}

package board

import (
	"pig/controller"
	"pig/internal/words"
)

// DeliveryNews is what became of a finished game's record.
func DeliveryNews(delivery controller.Delivery) string {
	server, builtIn := delivery.To.Server, delivery.To.Server == ""
	switch {
	case delivery.State == controller.NotSent:
		return words.Say("window.delivery.not_sent")
	case delivery.State == controller.Sent && builtIn:
		return words.Say("window.delivery.saved")
	case delivery.State == controller.Sent:
		return words.Say("window.delivery.sent", words.With{"server": server})
	case delivery.State == controller.Unconfirmed && builtIn:
		return words.Say("window.delivery.unconfirmed_here")
	case delivery.State == controller.Unconfirmed:
		return words.Say("window.delivery.unconfirmed", words.With{"server": server})
	case delivery.State == controller.Refused && builtIn:
		return words.Say("window.delivery.refused_here", words.With{"reason": delivery.Reason})
	case delivery.State == controller.Refused:
		return words.Say("window.delivery.refused", words.With{"server": server, "reason": delivery.Reason})
	case delivery.Reason != "" && builtIn:
		return words.Say("window.delivery.waiting_here", words.With{"reason": delivery.Reason})
	case delivery.Reason != "":
		return words.Say("window.delivery.waiting", words.With{"server": server, "reason": delivery.Reason})
	case builtIn:
		return words.Say("window.delivery.saving")
	default:
		return words.Say("window.delivery.sending", words.With{"server": server})
	}
}

package present

import (
	"pig/internal/history"
	"pig/internal/words"
)

// DeliveryNews is what became of a finished game's record.
func DeliveryNews(delivery history.Delivery) string {
	server, builtIn := delivery.To.Server, delivery.To.Server == ""
	switch {
	case delivery.State == history.NotSent:
		return words.Say("window.delivery.not_sent")
	case delivery.State == history.Sent && builtIn:
		return words.Say("window.delivery.saved")
	case delivery.State == history.Sent:
		return words.Say("window.delivery.sent", words.With{"server": server})
	case delivery.State == history.Unconfirmed && builtIn:
		return words.Say("window.delivery.unconfirmed_here")
	case delivery.State == history.Unconfirmed:
		return words.Say("window.delivery.unconfirmed", words.With{"server": server})
	case delivery.State == history.Refused && builtIn:
		return words.Say("window.delivery.refused_here", words.With{"reason": delivery.Reason})
	case delivery.State == history.Refused:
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

// DeliveryWord is DeliveryNews in a word or two.
func DeliveryWord(delivery history.Delivery) string {
	switch delivery.State {
	case history.Waiting:
		return words.Say("window.history.state_waiting")
	case history.Refused:
		return words.Say("window.history.state_refused")
	case history.Unconfirmed:
		return words.Say("window.history.state_unconfirmed")
	case history.Sent:
		if delivery.To.Server == "" { // as every game is
			return ""
		}
		return words.Say("window.history.state_sent")
	default:
		return ""
	}
}

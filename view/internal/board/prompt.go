package board

import (
	"pig/controller"
	"pig/internal/words"
	"pig/model"
)

// prompt is what is expected of the player now. last is the latest turn, or the zero Turn.
func (p Players) prompt(status controller.Status, position model.Position, last model.Turn) string {
	mover := position.Current()
	switch {
	case status.Phase == controller.Over:
		return words.Say("window.prompt.over")
	case status.Phase == controller.Handover && p.AgainstComputer():
		return words.Say("window.prompt.get_ready")
	case status.Phase == controller.Handover:
		return words.Say("window.prompt.pass_die", words.With{"name": p.Short(mover)})
	case status.Phase == controller.ComputersTurn && last.Ending == model.Lost && last.Seat == controller.Human:
		return words.Say("window.prompt.turn_lost")
	case status.Phase == controller.ComputersTurn:
		return words.Say("window.prompt.wait")
	case !status.CanRoll:
		return words.Say("prompt.hold_wins")
	case status.CanHold:
		return words.Say("prompt.choose", words.With{"points": position.TurnTotal()})
	case last.Ending == model.Underway: // nothing has been played yet
		return p.Say(mover, "window.prompt.start_named", "prompt.start", words.With{"goal": position.Rules().Goal})
	default:
		return p.Say(mover, "window.prompt.roll_named", "prompt.roll", nil)
	}
}

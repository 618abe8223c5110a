package board

import (
	"pig/controller"
	"pig/internal/words"
	"pig/model"
)

// prompt is what is expected of the player during a game. last is the latest turn, or the zero Turn.
func (p Players) prompt(status controller.Status, position model.Position, last model.Turn) string {
	mover, twoDice := position.Current(), position.Rules().Dice.Count() > 1
	oneComputer := p.Seats() == model.MinSeats
	switch {
	case status.Phase == controller.Handover && oneComputer && p.IsComputer(last.Seat):
		return words.Say("window.prompt.get_ready")
	case status.Phase == controller.Handover && p.IsComputer(last.Seat):
		return p.Say(mover, "window.prompt.next", "window.prompt.next_you", nil)
	case status.Phase == controller.Handover && twoDice:
		return words.Say("window.prompt.pass_dice", words.With{"name": p.Short(mover)})
	case status.Phase == controller.Handover:
		return words.Say("window.prompt.pass_die", words.With{"name": p.Short(mover)})
	case status.Phase == controller.ComputersTurn && !oneComputer:
		return words.Say("window.prompt.wait_for", words.With{"name": p.Short(mover)})
	case status.Phase == controller.ComputersTurn && last.Ending == model.Lost && p.IsYou(last.Seat):
		return words.Say("window.prompt.turn_lost")
	case status.Phase == controller.ComputersTurn:
		return words.Say("window.prompt.wait")
	case !status.CanRoll:
		return words.Say("prompt.hold_wins")
	case status.CanHold:
		return words.Say("prompt.choose", words.With{"points": position.TurnTotal()})
	case last.Ending == model.Underway: // nothing has been played yet
		return p.Say(mover, "window.prompt.start_named", "prompt.start", words.With{"goal": position.Rules().Goal})
	case twoDice:
		return p.Say(mover, "window.prompt.roll_dice_named", "prompt.roll_dice", nil)
	default:
		return p.Say(mover, "window.prompt.roll_named", "prompt.roll", nil)
	}
}

package present

import (
	"pig/internal/words"
	"pig/model"
)

// moverPrompt tells the player whose turn it is what to do. begun is false before the game's first move.
func moverPrompt(position model.Position, begun bool) Line {
	mover := position.Current()
	switch {
	case position.Situation().HoldWins():
		return About(mover, "prompt.hold_wins", "", nil)
	case position.TurnTotal() > 0:
		return About(mover, "prompt.choose", "", words.With{"points": position.TurnTotal()})
	case !begun:
		return About(mover, "window.prompt.start_named", "prompt.start", words.With{"goal": position.Rules().Goal})
	case position.Rules().Dice.Count() > 1:
		return About(mover, "window.prompt.roll_dice_named", "prompt.roll_dice", nil)
	default:
		return About(mover, "window.prompt.roll_named", "prompt.roll", nil)
	}
}

// Hold is the label of that button for the player whose turn it is.
func Hold(atStake int, wins bool) words.Message {
	switch {
	case wins:
		return words.New("play.hold_win")
	case atStake > 0:
		return words.New("play.hold_bank", words.With{"points": atStake})
	default:
		return words.New("common.hold")
	}
}

// Prompt is what is expected of those at the window during a game. last is the
// latest turn, or the zero Turn, and handover is set while the dice change hands.
func (t Table) Prompt(position model.Position, last model.Turn, handover bool) Line {
	mover, pair := position.Current(), len(t.Players) == model.MinSeats
	computersTurn, afterComputer := t.Players[mover].IsComputer(), t.Players[last.Seat].IsComputer()
	var code, ownCode string
	switch {
	case handover && afterComputer && pair:
		return About(last.Seat, "window.prompt.get_ready", "", nil)
	case handover && afterComputer:
		code, ownCode = "window.prompt.next", "window.prompt.next_you"
	case handover && position.Rules().Dice.Count() > 1:
		code = "window.prompt.pass_dice"
	case handover:
		code = "window.prompt.pass_die"
	case computersTurn && pair && last.Ending == model.Lost && t.IsYou(last.Seat):
		code = "window.prompt.turn_lost"
	case computersTurn:
		code = "window.prompt.wait_for"
	default:
		return moverPrompt(position, last.Ending != model.Underway)
	}
	return About(mover, code, ownCode, nil)
}

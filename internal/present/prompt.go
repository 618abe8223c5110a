package present

import (
	"pig/internal/rulebook"
	"pig/internal/words"
	"pig/model"
)

// moverPrompt tells the player whose turn it is what to do. begun is false before the game's first move.
func moverPrompt(position model.Position, begun bool) Line {
	mover, s := position.Current(), position.Situation()
	switch {
	case s.HoldWins():
		return About(mover, "prompt.hold_wins", "", nil)
	case s.HoldLoses():
		return About(mover, "window.prompt.last_turn_named", "prompt.last_turn", words.With{"count": s.Opp + 1 - s.Me - s.Turn})
	case s.Turn > 0 && s.SafeLeft() > 0:
		return About(mover, "prompt.safe", "", nil)
	case s.IsLastTurn():
		return About(mover, "prompt.in_the_lead", "", words.With{"score": s.Me + s.Turn, "bad": rulebook.Bad(s.Variant)["bad"]})
	case s.Turn > 0 && s.ReachesGoal():
		return About(mover, "prompt.at_goal", "", rulebook.Bad(s.Variant))
	case s.Turn > 0:
		return About(mover, "prompt.choose", "", words.With{"points": s.Turn, "bad": rulebook.Bad(s.Variant)["bad"]})
	case !begun:
		return About(mover, "window.prompt.start_named", "prompt.start", words.With{"goal": s.Goal})
	case s.Variant.IsCoin():
		return About(mover, "window.prompt.flip_named", "prompt.flip", nil)
	case s.Variant.Count() > 1:
		return About(mover, "window.prompt.roll_dice_named", "prompt.roll_dice", nil)
	default:
		return About(mover, "window.prompt.roll_named", "prompt.roll", nil)
	}
}

// Hold is the label of that button for the player whose turn it is.
func Hold(position model.Position) words.Message {
	switch {
	case position.Situation().HoldWins():
		return words.New("play.hold_win")
	case position.OffersHold():
		return words.New("play.hold_bank", words.With{"points": position.TurnTotal()})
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
	case handover && afterComputer && pair && !last.Variant.IsCoin():
		return About(last.Seat, "window.prompt.get_ready", "", lostTo(last))
	case handover && afterComputer:
		code, ownCode = "window.prompt.next", "window.prompt.next_you"
	case handover && position.Rules().Variant.Count() > 1:
		code = "window.prompt.pass_dice"
	case handover && last.Variant.IsCoin():
		code = "window.prompt.pass_coin"
	case handover:
		code = "window.prompt.pass_die"
	case computersTurn && pair && last.Ending == model.Lost && t.IsYou(last.Seat):
		return About(mover, "window.prompt.turn_lost", "", lostTo(last))
	case computersTurn:
		code = "window.prompt.wait_for"
	default:
		return moverPrompt(position, last.Ending != model.Underway)
	}
	return About(mover, code, ownCode, nil)
}

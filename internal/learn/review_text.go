package learn

import (
	"fmt"
	"math"

	"pig/model"
)

// Percent writes a chance to a tenth of a percent, such as "53.1%".
func Percent(p float64) string {
	if math.Abs(p) < smallestShown {
		p = 0 // never "-0.0%"
	}
	return fmt.Sprintf("%.1f%%", p*100)
}

// SignedPercent writes a change of chance, such as "+2.4%" or "-11.0%".
func SignedPercent(change float64) string {
	if change >= smallestShown {
		return "+" + Percent(change)
	}
	return Percent(change)
}

// Dice is what the dice gave seat, all told: its own luck less the opponent's.
func (r Review) Dice(seat model.Seat) float64 { return r.Luck[seat] - r.Luck[seat.Other()] }

// Sentence sums the game up for seat, without a full stop: "Your choices cost
// you 6% of win chance; the dice cost you 41%". It is in English, for
// programs: its sums can pass 100%, so no screen shows it.
func (r Review) Sentence(seat model.Seat) string {
	if len(r.Moves) == 0 {
		return "No move has been made, so there is nothing to judge"
	}
	choices := "Your choices cost you " + roughly(r.Errors[seat]) + " of win chance"
	unit := ""
	if r.Errors[seat] == 0 {
		choices, unit = "You made no errors", " of win chance"
	}
	switch dice := r.Dice(seat); {
	case dice >= smallestShown:
		return choices + "; the dice gave you " + roughly(dice) + unit
	case dice <= -smallestShown:
		return choices + "; the dice cost you " + roughly(-dice) + unit
	default:
		return choices + "; the dice were even"
	}
}

// smallestShown is the least chance that Percent does not round to nothing.
const smallestShown = 0.0005

// roughly writes whole percents, but never makes a small amount sound like none.
func roughly(amount float64) string {
	switch {
	case amount < smallestShown:
		return "less than 0.1%"
	case amount < 0.0095:
		return Percent(amount)
	default:
		return fmt.Sprintf("%.0f%%", amount*100)
	}
}

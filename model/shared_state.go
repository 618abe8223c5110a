package model

// Variant is what the game is played by.
func (g *SharedGame) Variant() Variant { return g.variant }

// Rounds is how many the game is to have.
func (g *SharedGame) Rounds() int { return g.rounds }

// Round is the one under way or just ended, from 1.
func (g *SharedGame) Round() int { return len(g.played) }

// Rolls counts the throws of all rounds.
func (g *SharedGame) Rolls() int { return g.rolls }

// TurnTotal is the points at stake, and 0 between rounds.
func (g *SharedGame) TurnTotal() int {
	if g.round().Ending != Underway {
		return 0
	}
	return g.round().Points
}

// SafeLeft is how many of the next throws are safe.
func (g *SharedGame) SafeLeft() int {
	if g.round().Ending != Underway {
		return g.variant.Safe()
	}
	return max(0, g.variant.Safe()-g.round().ThrowCount())
}

// OffersHold reports whether a screen offers those who stand a hold: one before a safe throw could only be a slip.
func (g *SharedGame) OffersHold() bool { return g.TurnTotal() > 0 && g.SafeLeft() == 0 }

// Over reports whether the last round has ended, or the game was stopped.
func (g *SharedGame) Over() bool {
	return g.stopped || g.Round() == g.rounds && g.round().Ending != Underway
}

// Played gives each round so far as one turn, without a score. It ends as Banked
// if all sat, and as Abandoned if the game was stopped. The turns are only to be read.
func (g *SharedGame) Played() []Turn { return g.played }

// Has reports whether player is in the game, or has played in it.
func (g *SharedGame) Has(player int) bool {
	p := g.player(player)
	return !p.left || len(p.turns) > 0
}

// IsStanding reports whether player is still in the round.
func (g *SharedGame) IsStanding(player int) bool { return g.player(player).standing }

// Score is what player has banked.
func (g *SharedGame) Score(player int) int { return g.player(player).score() }

// Turn is how a round, from 1, ended for player, with the throws that they stood
// for. There is none while they stand, or if they were not in that round.
func (g *SharedGame) Turn(player, round int) (turn Turn, ended bool) {
	turn = g.player(player).turn(round)
	return turn, turn.Ending != Underway
}

func (g *SharedGame) player(player int) *sharedPlayer {
	if player < 0 || player >= len(g.players) {
		return &sharedPlayer{left: true}
	}
	return &g.players[player]
}

package model

import "slices"

// Unthrow takes the last throw back, with the holds made on it and the end
// of the round or the game that came of them. A game that was stopped
// is refused, since nobody could play those holds again.
func (g *SharedGame) Unthrow() error {
	if g.stopped {
		return errSharedOver
	}
	if g.rolls == 0 {
		return problem("shared.nothing_to_undo", nil, "there is no throw to take back")
	}
	for player := range g.players {
		if turn, ended := g.Turn(player, g.Round()); ended && g.isOnLastThrow(turn) {
			g.stand(player)
		}
	}
	round := g.round()
	last, _ := round.LastThrow()
	kept := len(round.Faces) - g.variant.Count()
	round.Points -= last.Points
	round.Faces, round.Ending = round.Faces[:kept], Underway
	g.rolls--
	if kept == 0 {
		g.unstartRound()
	}
	for player, p := range g.players {
		if p.left {
			g.Leave(player)
		} else if g.leftOnLastThrow(player) { // and has come back since
			g.stand(player)
		}
	}
	g.endIfAllSit()
	return nil
}

// unstartRound goes back to the end of the round before, or else to the start, where all stand.
func (g *SharedGame) unstartRound() {
	g.standing = 0
	for player := range g.players {
		p := &g.players[player]
		p.standing = false
		if g.rolls == 0 && !p.left {
			g.stand(player)
		}
	}
	if g.rolls > 0 {
		g.played = g.played[:len(g.played)-1]
	}
}

// Merge makes one player of two who are the same person: from leaves, and into has the rounds of both.
// Of a round that both were in, the first hold counts, so that a second place is no second chance.
func (g *SharedGame) Merge(from, into int) {
	if !g.Has(from) {
		return
	}
	g.makeRoomFor(into)
	a, b := g.players[from], g.players[into]
	merged := sharedPlayer{left: a.left && b.left}
	for round := 1; round <= max(len(a.turns), len(b.turns)); round++ {
		merged.add(slices.MinFunc([]Turn{a.turn(round), b.turn(round)}, byWorth))
	}
	for _, p := range []sharedPlayer{a, b} {
		if p.standing {
			g.standing--
		}
	}
	g.players[from], g.players[into] = sharedPlayer{left: true}, merged
	if (a.standing || b.standing) && merged.turn(g.Round()).Ending != Banked {
		g.stand(into)
	}
	g.endIfAllSit()
}

// byWorth puts the turn first that counts for a person who had both.
func byWorth(a, b Turn) int {
	order := []Ending{Banked, Lost, Abandoned, Underway}
	if a.Ending == b.Ending {
		return len(a.Faces) - len(b.Faces)
	}
	return slices.Index(order, a.Ending) - slices.Index(order, b.Ending)
}

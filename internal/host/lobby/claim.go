package lobby

import (
	"time"

	"pig/internal/host/room"
	"pig/internal/words"
	"pig/model"
)

// How long a player must wait before claiming the win.
const (
	ClaimAfterAbsence = 60 * time.Second
	ClaimAfterIdling  = 5 * time.Minute
)

// Countdown is one player's wait for the right to claim. Its zero value is none.
type Countdown struct {
	Against model.Seat
	Ends    time.Time
	// Over means that the player may claim now.
	Over bool
	// NoResult means that the claim would end the game without a winner.
	NoResult bool
}

// Running reports whether there is a countdown, over or not.
func (c Countdown) Running() bool { return !c.Ends.IsZero() }

// countdown is the claimant's countdown that ends first. It starts again after any
// pause of the game or the lobby, and whenever the claimant has been away.
func (g *game) countdown(state *State, claimant model.Seat, at moment) (first Countdown) {
	if state.Status != Playing || !g.lobby.ClaimsAllowed() || state.saved.Paused || state.Position.IsOut(claimant) {
		return first
	}
	earliest := latest(g.started, at.resumed, g.audience.Presence(int(claimant)).Since)
	consider := func(against model.Seat, ends time.Time) {
		if !first.Running() || ends.Before(first.Ends) {
			first = Countdown{Against: against, Ends: ends, Over: !at.now.Before(ends)}
		}
	}
	for i, player := range state.saved.Players {
		seat := model.Seat(i)
		if seat == claimant || !isPerson(player) || state.Position.IsOut(seat) {
			continue
		}
		if other := g.audience.Presence(i); other.Away(at.now) {
			consider(seat, latest(earliest, other.LastSeen(at.now)).Add(ClaimAfterAbsence))
		}
		// Only its last minute shows, or every turn would start with a countdown.
		idleEnds := latest(earliest, g.lastMove).Add(ClaimAfterIdling)
		if state.Position.Current() == seat && !g.lobby.outOfMoves(state) && idleEnds.Sub(at.now) <= ClaimAfterAbsence {
			consider(seat, idleEnds)
		}
	}
	if first.Running() && len(state.saved.Dropouts) == state.Seats()-model.MinSeats {
		first.NoResult = state.hasNoResult(model.Forfeit{Reason: model.Claimed, Loser: first.Against}) || g.loserNeverCame(state, claimant, first.Against)
	}
	return first
}

// loserNeverCame reports whether loser has not been here since the game started, and claimant is the only
// person who has moved. A game starts when its last seat is taken, which may be long after the others have left.
func (g *game) loserNeverCame(state *State, claimant, loser model.Seat) bool {
	for i, player := range state.saved.Players {
		if seat := model.Seat(i); seat != claimant && isPerson(player) && state.moved[seat] {
			return false
		}
	}
	return state.Class() == "" && int(loser) < state.Seats()-1 && !g.audience.Presence(int(loser)).SeenSince(g.started)
}

// Claim puts out the opponent against whom the player's countdown is over.
func (l *Lobby) Claim(code string, token room.Token) (*State, error) {
	return l.changeAs(code, token, func(g *game, seat model.Seat) error {
		if err := g.current().checkPlaying(seat); err != nil {
			return err
		}
		if !l.ClaimsAllowed() {
			return room.Refuse(room.Conflict, "refusal.claims_off")
		}
		g.refresh()
		countdown := g.current().Claims[seat]
		if !countdown.Over {
			return room.Refuse(room.Conflict, "refusal.claim_early",
				words.With{"seconds": int(ClaimAfterAbsence.Seconds()), "minutes": int(ClaimAfterIdling.Minutes())})
		}
		if err := g.model.Forfeit(model.Forfeit{Reason: model.Claimed, Loser: countdown.Against}); err != nil {
			return err
		}
		saved := g.current().saved
		saved.Void = countdown.NoResult
		return g.commitPlay(&saved)
	})
}

// AllowClaims sets whether a win may be claimed from an opponent who is absent or does not move.
func (l *Lobby) AllowClaims(allow bool) { l.noClaims.Store(!allow) }

// ClaimsAllowed is what AllowClaims set; at first they are.
func (l *Lobby) ClaimsAllowed() bool { return !l.noClaims.Load() }

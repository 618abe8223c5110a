package lobby

import (
	"errors"

	"pig/internal/host/room"
	"pig/internal/words"
	"pig/model"
)

// Roll throws the dice for the token's seat. seen is how many moves its player
// has seen, so that a request that is repeated or late does nothing.
func (l *Lobby) Roll(code string, token room.Token, seen int) (*State, error) {
	return l.move(code, token, seen, (*game).Roll)
}

// Hold banks the turn total of the token's seat; seen is as for Roll.
func (l *Lobby) Hold(code string, token room.Token, seen int) (*State, error) {
	return l.move(code, token, seen, (*game).Hold)
}

func (l *Lobby) move(code string, token room.Token, seen int, move func(*game, model.Seat) error) (*State, error) {
	return l.changeAs(code, token, func(g *game, seat model.Seat) error {
		if err := g.checkMove(seat, seen); err != nil {
			return err
		}
		return move(g, seat)
	})
}

// ToMove, Roll and Hold make a game the ai.Game of its computer. Their caller holds g.changing.
func (g *game) ToMove() (seat model.Seat, situation model.Situation, ok bool) {
	seat, situation, _ = g.model.ToMove()
	return seat, situation, g.checkMove(seat, len(g.current().saved.Moves)) == nil
}

func (g *game) Roll(seat model.Seat) error { return g.commitIfAccepted(g.model.Roll(seat)) }
func (g *game) Hold(seat model.Seat) error { return g.commitIfAccepted(g.model.Hold(seat)) }

// commitIfAccepted takes the result of a move or a forfeit in g.model, and commits it if it was accepted.
func (g *game) commitIfAccepted(err error) error {
	switch {
	case errors.Is(err, model.ErrOutOfTurn):
		return errOutOfTurn
	case err != nil:
		return err
	default:
		return g.commitPlay(new(g.current().saved))
	}
}

func (g *game) checkMove(seat model.Seat, seen int) error {
	state := g.current()
	if err := state.checkPlaying(seat); err != nil {
		return err
	}
	if state.saved.Paused {
		return room.Refuse(room.Conflict, "refusal.paused")
	}
	if moves := len(state.saved.Moves); seen != moves {
		return room.Refuse(room.Conflict, "refusal.stale_move", words.With{"moves": moves, "seen": seen})
	}
	if g.lobby.outOfMoves(state) {
		return room.Refuse(room.Conflict, "refusal.too_many_moves", room.Most(g.lobby.config.Limits.Moves))
	}
	return nil
}

func (l *Lobby) outOfMoves(state *State) bool {
	return len(state.saved.Moves) >= l.config.Limits.Moves
}

// Resign gives up, on anyone's turn. If two or more are left, they play on.
func (l *Lobby) Resign(code string, token room.Token) (*State, error) {
	return l.changeAs(code, token, func(g *game, seat model.Seat) error {
		if err := g.current().checkPlaying(seat); err != nil {
			return err
		}
		return g.commitIfAccepted(g.model.Forfeit(model.Forfeit{Reason: model.Resigned, Loser: seat}))
	})
}

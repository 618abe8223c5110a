package lobby

import (
	"errors"

	"pig/internal/words"
	"pig/model"
)

// Roll throws the dice for the token's seat. seen is how many moves its player
// has seen, so that a request that is repeated or late does nothing.
func (l *Lobby) Roll(code string, token Token, seen int) (*State, error) {
	return l.move(code, token, seen, (*model.Game).Roll)
}

// Hold banks the turn total of the token's seat; seen is as for Roll.
func (l *Lobby) Hold(code string, token Token, seen int) (*State, error) {
	return l.move(code, token, seen, (*model.Game).Hold)
}

func (l *Lobby) move(code string, token Token, seen int, move func(*model.Game, model.Seat) error) (*State, error) {
	return l.changeAs(code, token, func(g *game, seat model.Seat) error { return g.move(seat, seen, move) })
}

// move is the one way in for every roll and hold. The caller holds g.changing.
func (g *game) move(seat model.Seat, seen int, move func(*model.Game, model.Seat) error) error {
	if err := g.mayMove(seat, seen); err != nil {
		return err
	}
	if err := move(g.model, seat); errors.Is(err, model.ErrOutOfTurn) {
		return refuse(Conflict, "refusal.out_of_turn")
	} else if err != nil {
		return err
	}
	return g.commitPlay(new(g.current().saved))
}

func (g *game) mayMove(seat model.Seat, seen int) error {
	state := g.current()
	if err := state.mustBePlaying(seat); err != nil {
		return err
	}
	if state.saved.Paused {
		return refuse(Conflict, "refusal.paused")
	}
	if moves := len(state.Record().Moves); seen != moves {
		return refuse(Conflict, "refusal.stale_move", words.With{"moves": moves, "seen": seen})
	}
	if g.lobby.outOfMoves(state) {
		return refuse(Conflict, "refusal.too_many_moves", words.With{"most": g.lobby.config.Limits.Moves})
	}
	return nil
}

func (l *Lobby) outOfMoves(state *State) bool {
	return len(state.Record().Moves) >= l.config.Limits.Moves
}

// Resign gives up, on anyone's turn. If two or more are left, they play on.
func (l *Lobby) Resign(code string, token Token) (*State, error) {
	return l.changeAs(code, token, func(g *game, seat model.Seat) error {
		if err := g.current().mustBePlaying(seat); err != nil {
			return err
		}
		return g.forfeit(model.Forfeit{Reason: model.Resigned, Loser: seat})
	})
}

func (g *game) forfeit(forfeit model.Forfeit) error {
	if err := g.model.Forfeit(forfeit); err != nil {
		return err
	}
	return g.commitPlay(new(g.current().saved))
}

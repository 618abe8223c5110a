package lobby

import (
	"errors"

	"pig/model"
)

// Roll throws the die for the token's seat. seen is how many moves its player
// has seen, so that a request that is repeated or late does nothing.
func (l *Lobby) Roll(id string, token Token, seen int) (*State, error) {
	return l.move(id, token, seen, (*model.Game).Roll)
}

// Hold banks the turn total of the token's seat; seen is as for Roll.
func (l *Lobby) Hold(id string, token Token, seen int) (*State, error) {
	return l.move(id, token, seen, (*model.Game).Hold)
}

func (l *Lobby) move(id string, token Token, seen int, move func(*model.Game, model.Seat) error) (*State, error) {
	return l.seated(id, token, func(t *table, seat model.Seat) error {
		state := t.current()
		if err := state.mustBePlaying(); err != nil {
			return err
		}
		if moves := len(state.Record().Moves); seen != moves {
			return refuse(Conflict, "That move is stale or repeated: \"moves\" is now %d, not %d.", moves, seen)
		}
		if l.outOfMoves(state) {
			return refuse(Conflict, "This game has reached the limit of %d moves. It can only be resigned or left.", l.config.Limits.Moves)
		}
		err := move(t.game, seat)
		if errors.Is(err, model.ErrOutOfTurn) {
			return refuse(Conflict, "It is the other player's turn.")
		} else if err != nil {
			return err
		}
		return t.commitGame(state.saved)
	})
}

func (l *Lobby) outOfMoves(state *State) bool {
	return len(state.Record().Moves) >= l.config.Limits.Moves
}

// Resign gives the game to the opponent, on either player's turn.
func (l *Lobby) Resign(id string, token Token) (*State, error) {
	return l.seated(id, token, func(t *table, seat model.Seat) error {
		if err := t.current().mustBePlaying(); err != nil {
			return err
		}
		return t.forfeit(model.Forfeit{Reason: model.Resigned, Loser: seat})
	})
}

// Claim takes the win from an opponent who has been away for ClaimAfterAbsence,
// or has had the die for ClaimAfterIdling without a move.
func (l *Lobby) Claim(id string, token Token) (*State, error) {
	return l.seated(id, token, func(t *table, seat model.Seat) error {
		if err := t.current().mustBePlaying(); err != nil {
			return err
		}
		if !l.ClaimsAllowed() {
			return refuse(Conflict, "The host has turned claims off.")
		}
		t.refresh()
		if !t.current().MayClaim[seat] {
			return refuse(Conflict, "You can claim the win once your opponent has been away for %.0f seconds, or has not moved for %.0f minutes.",
				ClaimAfterAbsence.Seconds(), ClaimAfterIdling.Minutes())
		}
		return t.forfeit(model.Forfeit{Reason: model.Claimed, Loser: seat.Other()})
	})
}

func (t *table) forfeit(forfeit model.Forfeit) error {
	if err := t.game.Forfeit(forfeit); err != nil {
		return err
	}
	return t.commitGame(t.current().saved)
}

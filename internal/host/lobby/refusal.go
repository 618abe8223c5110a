package lobby

import "pig/internal/host/room"

var (
	errNoGame    = room.Refuse(room.NotFound, "refusal.no_game")
	errStranger  = room.Refuse(room.Forbidden, "refusal.stranger")
	errDamaged   = room.Refuse(room.NotFound, "refusal.game_damaged")
	errOutOfTurn = room.Refuse(room.Conflict, "refusal.out_of_turn")
)

// The ways that a game leaves the lobby.
var (
	errCancelled = room.Refuse(room.NotFound, "gone.cancelled")
	errRemoved   = room.Refuse(room.NotFound, "gone.removed")
	errExpired   = room.Refuse(room.NotFound, "gone.expired")
	errEvicted   = room.Refuse(room.NotFound, "gone.displaced")
)

package class

import (
	"pig/internal/host/room"
	"pig/internal/words"
)

func count(n int) words.With { return words.With{"count": n} }

// ErrUnknown is a code that fits no class.
var ErrUnknown = room.Refuse(room.NotFound, "class.unknown")

var (
	errDamaged       = room.Refuse(room.NotFound, "class.damaged")
	errGone          = room.Refuse(room.NotFound, "class.gone")
	errNoPupil       = room.Refuse(room.NotFound, "class.no_pupil")
	errNoGame        = room.Refuse(room.NotFound, "class.no_game")
	errNoResults     = room.Refuse(room.NotFound, "class.no_results")
	errRemoved       = room.Refuse(room.Forbidden, "class.removed")
	errEnded         = room.Refuse(room.Conflict, "class.ended")
	errPaused        = room.Refuse(room.Conflict, "class.paused")
	errStale         = room.Refuse(room.Conflict, "class.stale")
	errWrongActivity = room.Refuse(room.Conflict, "class.other_activity")
	errNoPupils      = room.Refuse(room.Conflict, "class.nobody")
)

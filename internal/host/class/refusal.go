package class

import (
	"pig/internal/host/lobby"
	"pig/internal/words"
)

// A class refuses in the lobby's terms, so that both are answered alike.
func refuse(kind lobby.Kind, id string, with ...words.With) error {
	return &lobby.RefusalError{Kind: kind, Message: words.New(id, with...)}
}

// refuseFor passes on what the model has against something, if anything.
func refuseFor(kind lobby.Kind, cause error) error {
	if cause == nil {
		return nil
	}
	return &lobby.RefusalError{Kind: kind, Message: words.Of(cause)}
}

func most(limit int) words.With { return words.With{"most": limit} }
func count(n int) words.With    { return words.With{"count": n} }

// ErrUnknown is a code that fits no class.
var ErrUnknown = refuse(lobby.Unknown, "class.unknown")

var (
	// errTryAgain is for a request that held a class just as it left memory, or a pupil just as they were merged.
	errTryAgain      = refuse(lobby.Unsaved, "refusal.try_again")
	errDamaged       = refuse(lobby.Unknown, "class.damaged")
	errGone          = refuse(lobby.Unknown, "class.gone")
	errNoPupil       = refuse(lobby.Unknown, "class.no_pupil")
	errNoGame        = refuse(lobby.Unknown, "class.no_game")
	errNoResults     = refuse(lobby.Unknown, "class.no_results")
	errRemoved       = refuse(lobby.Stranger, "class.removed")
	errEnded         = refuse(lobby.Conflict, "class.ended")
	errPaused        = refuse(lobby.Conflict, "class.paused")
	errStale         = refuse(lobby.Conflict, "class.stale")
	errOtherActivity = refuse(lobby.Conflict, "class.other_activity")
	errNobody        = refuse(lobby.Conflict, "class.nobody")
	errUnsaved       = refuse(lobby.Unsaved, "refusal.unsaved")
)

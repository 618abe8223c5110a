package class

import "pig/internal/host/room"

type undone struct{}

func (*undone) apply(d *draft) error {
	a, err := editLatest[*shared](d)
	if err != nil {
		return err
	}
	if err := a.game.Unthrow(); err != nil {
		return room.RefuseFor(room.Conflict, err)
	}
	// Holds that were closed for the throw stay closed, or pupils could hold knowing what the dice really show.
	last := len(a.closedBefore) - 1
	a.countdown, a.holdsClosed, a.closedBefore = countdown{}, a.closedBefore[last] && !a.roundEnded(), a.closedBefore[:last]
	a.undone, d.notifyAll = true, true
	d.ifRunning(d.syncPupils) // pupils may have come and gone while it was over
	return nil
}

// Undo takes back the last throw of real dice, with all that came of it. seen is as for Roll.
func (t Teacher) Undo(seen int) error {
	return t.change(func(s *state) (event, error) {
		switch a, isShared := s.latest().(*shared); {
		case !isShared:
			return nil, errWrongActivity
		case a.seed != "":
			return nil, room.Refuse(room.Conflict, "class.undo_seeded")
		case seen != a.game.Rolls():
			return nil, errStale
		default:
			return &undone{}, nil
		}
	})
}

package class

import (
	"slices"

	"pig/internal/host/room"
	"pig/internal/learn"
	"pig/internal/words"
	"pig/model"
)

// shared is one die for everyone. A pupil's place in the game is one less than their number.
type shared struct {
	game *model.SharedGame
	// curve is that of the game's variant.
	curve learn.Curve
	// seed is empty with real dice.
	seed        model.Seed
	countdown   countdown
	holdsClosed bool
	// pace is the seconds between throws, and 0 while the teacher throws.
	pace int
	// closedBefore is what holdsClosed was before each throw. Clones share it, so it is clipped before it grows.
	closedBefore []bool
	// undone means that a throw has been taken back, and none made since.
	undone bool
}

func (a *shared) kind() string       { return "shared" }
func (a *shared) isOver() bool       { return a.game.Over() }
func (a *shared) join(pupil int)     { a.game.Join(pupil - 1) }
func (a *shared) has(pupil int) bool { return a.game.Has(pupil - 1) }

func (a *shared) clone() activity {
	clone := *a
	clone.game = a.game.Clone()
	return &clone
}

func (a *shared) stop() {
	a.game.Stop()
	a.cancelCountdown()
}

func (a *shared) leave(pupil int) {
	stood := a.game.IsStanding(pupil - 1)
	a.game.Leave(pupil - 1)
	if stood && a.roundEnded() {
		a.cancelCountdown()
	}
}

func (a *shared) merge(from, into int) {
	going := !a.roundEnded()
	a.game.Merge(from-1, into-1)
	if going && a.roundEnded() {
		a.cancelCountdown()
	}
}

func (a *shared) round() model.Turn { return a.game.Played()[a.game.Round()-1] }
func (a *shared) roundEnded() bool  { return a.round().Ending != model.Underway }

// SharedSetup is what the teacher chooses for one die for everyone.
type SharedSetup struct {
	Rounds  int
	Variant model.Variant
	// RealDice are thrown by the teacher, and typed in.
	RealDice bool
}

type sharedStarted struct {
	Rounds  int           `json:"rounds"`
	Variant model.Variant `json:"dice"`
	Seed    model.Seed    `json:"seed"`
}

func (e *sharedStarted) apply(d *draft) error {
	game, err := model.NewSharedGame(e.Variant, e.Rounds)
	if err != nil {
		return room.RefuseFor(room.Invalid, err)
	}
	d.start(&shared{game: game, curve: learn.CurveOf(e.Variant), seed: e.Seed})
	return nil
}

// StartShared starts one die for everyone.
func (t Teacher) StartShared(setup SharedSetup) error {
	e := &sharedStarted{Rounds: setup.Rounds, Variant: setup.Variant}
	if !setup.RealDice {
		e.Seed = model.NewSeed()
	}
	return t.startActivity(func(*state) (event, error) { return e, nil })
}

type thrown struct {
	Faces []model.Face `json:"faces"`
}

func (e *thrown) apply(d *draft) error {
	a, err := editLatest[*shared](d)
	if err != nil {
		return err
	}
	if err := a.game.Throw(model.Roll(e.Faces...)); err != nil {
		return room.RefuseFor(room.Conflict, err)
	}
	a.closedBefore, a.undone = append(slices.Clip(a.closedBefore), a.holdsClosed), false
	a.cancelCountdown()
	d.markTaught()
	d.notifyAll = true
	return nil
}

// Roll throws at once. seen is how many throws the teacher has seen, so that a
// request that is repeated or late does nothing. faces are for real dice only.
func (t Teacher) Roll(seen int, faces []model.Face) error {
	return t.class.change(func(s *state) (event, error) {
		a, err := t.class.readyToThrow(s, seen)
		if err != nil {
			return nil, err
		}
		return a.throw(faces)
	})
}

func (c *Class) readyToThrow(s *state, seen int) (*shared, error) {
	a, err := playing[*shared](s)
	switch limit := c.school.config.Limits.Throws; {
	case err != nil:
		return nil, err
	case seen != a.game.Rolls():
		return nil, errStale
	case seen >= limit:
		return nil, room.Refuse(room.Conflict, "class.too_many_throws", room.Most(limit))
	}
	for range s.present() {
		return a, nil
	}
	return nil, errNoPupils
}

func (a *shared) throw(typed []model.Face) (event, error) {
	variant := a.game.Variant()
	switch {
	case a.seed != "" && len(typed) > 0:
		return nil, room.Refuse(room.Invalid, "class.faces_unwanted")
	case a.seed != "":
		return &thrown{a.seed.Throw(variant, a.game.Rolls()*variant.Count()).Faces()}, nil
	case model.Roll(typed...).Check(variant) != nil:
		return nil, room.Refuse(room.Invalid, "class.faces_needed", count(variant.Count()), words.With{"sides": variant.Sides()})
	default:
		return &thrown{typed}, nil
	}
}

type held struct {
	Pupil int `json:"pupil"`
}

func (e *held) apply(d *draft) error {
	a, err := editLatest[*shared](d)
	if err != nil {
		return err
	}
	if err := a.game.Hold(e.Pupil - 1); err != nil {
		return room.RefuseFor(room.Conflict, err)
	}
	d.notify = append(d.notify, e.Pupil)
	if a.roundEnded() {
		a.cancelCountdown() // or the next round would start before anyone had seen this one end
		d.notifyAll = true
	}
	return nil
}

// Hold banks the total and sits the pupil down. seen is as for Roll.
func (p Pupil) Hold(seen int) error {
	return p.change(func(s *state) (event, error) {
		switch a, err := playing[*shared](s); {
		case err != nil:
			return nil, err
		case seen != a.game.Rolls():
			return nil, errStale
		case a.holdsClosed:
			return nil, room.Refuse(room.Conflict, "class.holds_closed")
		default:
			return &held{p.who}, nil
		}
	})
}

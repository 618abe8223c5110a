package class

import (
	"slices"

	"pig/internal/host/lobby"
	"pig/internal/host/room"
	"pig/model"
)

// PairsSetup is what the teacher chooses for pairs.
type PairsSetup struct {
	Goal    int
	Variant model.Variant
	// Computer plays the odd one out. It is a level, or hold-at-N.
	Computer string
	// Without are the pupils who sit the first round out.
	Without []int
}

type pairsStarted struct {
	Goal     int           `json:"goal"`
	Variant  model.Variant `json:"dice"`
	Computer string        `json:"computer"`
	Tables   []table       `json:"tables"`
}

func (e *pairsStarted) apply(d *draft) error {
	if err := d.checkTables(e.Tables); err != nil {
		return err
	}
	d.start(&pairs{pairsStarted: *e})
	return (&paired{e.Tables}).apply(d)
}

// StartPairs draws the first round, and starts its games.
func (t Teacher) StartPairs(setup PairsSetup) error {
	player, err := lobby.Computer(setup.Computer)
	if err != nil {
		return err
	}
	e := &pairsStarted{Goal: setup.Goal, Variant: setup.Variant, Computer: player.Strategy}
	first := &pairs{pairsStarted: *e}
	if err := first.rules().Check(); err != nil {
		return room.RefuseFor(room.Invalid, err)
	}
	err = t.startActivity(func(s *state) (_ event, err error) {
		e.Tables, err = t.class.arrangeRound(s, first, setup.Without)
		return e, err
	})
	return t.class.rollback(e.Tables, err)
}

type paired struct {
	Tables []table `json:"tables"`
}

func (e *paired) apply(d *draft) error {
	a, err := editLatest[*pairs](d)
	if err == nil {
		err = d.checkTables(e.Tables)
	}
	if err != nil {
		return err
	}
	d.markTaught()
	a.abandonRound()
	a.round, a.playing, d.paused, d.notifyAll = a.round+1, len(e.Tables), false, true
	for _, table := range e.Tables {
		a.matches = append(a.matches, match{table: table, round: a.round})
	}
	return nil
}

func (s *state) checkTables(tables []table) error {
	for _, table := range tables {
		if first, second := table.Pupils[0], table.Pupils[1]; s.pupil(first) == nil || second != computer && s.pupil(second) == nil {
			return errNoPupil
		}
	}
	return nil
}

// PairAgain starts the round after seen, without some pupils. force ends any games that still run, with no result.
func (t Teacher) PairAgain(seen int, without []int, force bool) error {
	e := &paired{}
	err := t.change(func(s *state) (event, error) {
		a, err := running[*pairs](s)
		switch limit := t.class.school.config.Limits.PairRounds; {
		case err != nil:
			return nil, err
		case seen != a.round:
			return nil, errStale
		case a.round >= limit:
			return nil, room.Refuse(room.Conflict, "class.too_many_rounds", room.Most(limit))
		case a.playing > 0 && !force:
			return nil, room.Refuse(room.Conflict, "class.games_running", count(a.playing))
		}
		e.Tables, err = t.class.arrangeRound(s, a, without)
		return e, err
	})
	return t.class.rollback(e.Tables, err)
}

// matchID is a match among all of a class's.
type matchID struct {
	Activity int `json:"activity"`
	Match    int `json:"match"`
}

// edit changes the activity that the match is in, and notes which phones that shows on.
func (id matchID) edit(d *draft, change func(*pairs)) error {
	a, err := edit[*pairs](d, id.Activity)
	if err != nil {
		return err
	}
	if id.Match < 0 || id.Match >= len(a.matches) {
		return errNoGame
	}
	change(a)
	d.notify = append(d.notify, a.matches[id.Match].Pupils[:]...)
	d.notifyAll = d.notifyAll || a.playing == 0 // places show between rounds
	return nil
}

type decided struct {
	matchID
	result
}

func (e *decided) apply(d *draft) error {
	return e.edit(d, func(a *pairs) { a.decide(e.Match, e.result) })
}

// scored is how a game stood that the class has ended without playing it out.
type scored struct {
	matchID
	Scores [2]int `json:"scores"`
}

func (e *scored) apply(d *draft) error {
	return e.edit(d, func(a *pairs) {
		if m := &a.matches[e.Match]; m.result != nil {
			m.result = new(*m.result) // earlier states share the old one
			m.result.Scores = e.Scores
		}
	})
}

// Settle ends a game that a pupil has walked away from. With a winner of 0 it has no result.
func (t Teacher) Settle(game string, winner int) error {
	return t.change(func(s *state) (event, error) {
		a, err := running[*pairs](s)
		if err != nil {
			return nil, err
		}
		index := slices.IndexFunc(a.matches, func(m match) bool { return m.Game == game && m.round == a.round })
		if index < 0 {
			return nil, errNoGame
		}
		seat := slices.Index(a.matches[index].Pupils[:], winner)
		switch e := (&decided{matchID: matchID{len(s.activities), index}}); {
		case a.matches[index].result != nil:
			return nil, room.Refuse(room.Conflict, "refusal.game_over")
		case winner == 0:
			return e, nil
		case seat < 0:
			return nil, room.Refuse(room.Invalid, "class.not_in_game")
		default:
			standing, err := t.class.game(game)
			e.result = resultSoFar(standing)
			e.Winner = new(model.Seat(seat))
			return e, err
		}
	})
}

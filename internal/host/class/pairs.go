package class

import (
	"slices"

	"pig/internal/host/lobby"
	"pig/internal/host/room"
	"pig/internal/learn"
	"pig/model"
)

// computer stands for a pupil's number in the seat of the computer.
const computer = 0

// pairs are rounds of games of two, which the lobby plays.
type pairs struct {
	pairsStarted
	round int
	over  bool
	// matches are those of all rounds, in order.
	matches []match
	// tallies go by pupil's number less one.
	tallies []tally
	playing int
}

// table is who sits at a game of the lobby's.
type table struct {
	Game   string `json:"game"`
	Pupils [2]int `json:"pupils"`
}

type match struct {
	table
	round int
	// result is nil during play.
	result *result
	review *reviewed
	// leftBy is the pupil whose removal decided it, if that did.
	leftBy int
	// reopened means that such a result has been taken back.
	reopened bool
}

// result is how a game ended. It has no winner if it counts for nobody.
type result struct {
	Winner *model.Seat `json:"winner"`
	Scores [2]int      `json:"scores"`
	// First and Moves are for the review.
	First model.Seat `json:"first"`
	Moves string     `json:"moves"`
}

func (m match) awaitsReview() bool { return m.result != nil && m.result.Moves != "" && m.review == nil }

// tally is a pupil's sums over all rounds.
type tally struct {
	joined               bool
	games, wins, reviews int
	skill                learn.Skill
	luck                 float64
}

func (a *pairs) kind() string { return "pairs" }
func (a *pairs) isOver() bool { return a.over }

func (a *pairs) rules() model.Rules { return model.Rules{Goal: a.Goal, Dice: a.Dice} }

func (a *pairs) clone() activity {
	clone := *a
	clone.matches, clone.tallies = slices.Clone(a.matches), slices.Clone(a.tallies)
	return &clone
}

func (a *pairs) stop() {
	a.abandonRound()
	a.over = true
}

func (a *pairs) abandonRound() {
	for i := range a.matches {
		a.decide(i, result{})
	}
}

// thisRound yields the indexes of its matches, the last first.
func (a *pairs) thisRound(yield func(int) bool) {
	for i, m := range slices.Backward(a.matches) {
		if m.round != a.round || !yield(i) {
			return
		}
	}
}

func (a *pairs) join(pupil int) {
	a.enrol(pupil)
	for i := range a.thisRound {
		if m := &a.matches[i]; m.leftBy == pupil {
			m.result, m.leftBy, m.reopened = nil, 0, true
			a.recount()
		}
	}
}

func (a *pairs) enrol(pupil int) {
	for len(a.tallies) < pupil {
		a.tallies = append(a.tallies, tally{})
	}
	a.tallies[pupil-1].joined = true
}

func (a *pairs) leave(pupil int) {
	for i := range a.thisRound {
		m := &a.matches[i]
		if seat := slices.Index(m.Pupils[:], pupil); seat >= 0 && m.result == nil {
			m.leftBy = pupil
			a.decide(i, result{Winner: new(model.Seat(seat).Other())})
		}
	}
}

// merge leaves a game between the two without a result.
func (a *pairs) merge(from, into int) {
	if !a.tallyOf(from).joined {
		return
	}
	a.enrol(into)
	for i := range a.matches {
		m := &a.matches[i]
		for seat, pupil := range m.Pupils {
			if pupil == from {
				m.Pupils[seat] = into
			}
		}
		if m.isAgainstSelf() {
			m.result, m.review = &result{}, nil
		}
	}
	a.recount()
}

func (m match) isAgainstSelf() bool { return m.Pupils[0] == m.Pupils[1] }

// decide does nothing to a match that has its result.
func (a *pairs) decide(index int, r result) {
	if m := &a.matches[index]; m.result == nil {
		m.result = &r
		a.playing--
		a.countResult(*m)
	}
}

func (a *pairs) countResult(m match) {
	for seat, pupil := range m.Pupils {
		if m.result.Winner == nil || pupil == computer {
			continue
		}
		a.tallies[pupil-1].games++
		if *m.result.Winner == model.Seat(seat) {
			a.tallies[pupil-1].wins++
		}
	}
}

// recount works the tallies out afresh.
func (a *pairs) recount() {
	a.playing = 0
	for i, t := range a.tallies {
		a.tallies[i] = tally{joined: t.joined}
	}
	for _, m := range a.matches {
		if m.result == nil {
			a.playing++
		} else {
			a.countResult(m)
		}
		if m.review != nil {
			a.countReview(m)
		}
	}
}

// PairsSetup is what the teacher chooses for pairs.
type PairsSetup struct {
	Goal int
	Dice model.Dice
	// Computer plays the odd one out. It is a level, or hold-at-N.
	Computer string
	// Without are the pupils who sit the first round out.
	Without []int
}

type pairsStarted struct {
	Goal     int        `json:"goal"`
	Dice     model.Dice `json:"dice"`
	Computer string     `json:"computer"`
	Tables   []table    `json:"tables"`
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
	e := &pairsStarted{Goal: setup.Goal, Dice: setup.Dice, Computer: player.Strategy}
	first := &pairs{pairsStarted: *e}
	if err := first.rules().Check(); err != nil {
		return room.RefuseFor(room.Invalid, err)
	}
	err = t.begin(func(s *state) (_ event, err error) {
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
	a.round, a.playing, d.paused, d.everyone = a.round+1, len(e.Tables), false, true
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
	err := t.steer(func(s *state) (event, error) {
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
	d.touched = append(d.touched, a.matches[id.Match].Pupils[:]...)
	d.everyone = d.everyone || a.playing == 0 // places show between rounds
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
	return t.steer(func(s *state) (event, error) {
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

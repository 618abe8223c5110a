package class

import (
	"iter"
	"strconv"
	"sync"

	"pig/internal/host/lobby"
	"pig/internal/words"
	"pig/model"
)

// arrangeRound starts the games of the next round. Each seat is proved by its pupil's own token.
func (c *Class) arrangeRound(s *state, a *pairs, without []int) ([]table, error) {
	round := a.nextRound(s, without)
	if len(round) == 0 {
		return nil, errNobody
	}
	seats := make([][2]lobby.Player, len(round))
	for i, pair := range round {
		for seat, number := range pair {
			seats[i][seat] = lobby.Player{Computer: a.Computer}
			if p := s.pupil(number); p != nil {
				seats[i][seat] = lobby.Player{Name: p.Name, ID: s.personID(p), TokenHash: lobby.TokenHash(p.Token)}
			}
		}
	}
	ids, err := c.school.config.Lobby.Arrange(c.id, s.Teacher.Address, a.rules(), seats)
	tables := make([]table, len(ids))
	for i, id := range ids {
		tables[i] = table{id, round[i]}
	}
	return tables, err
}

// personID keeps a renamed pupil one person in the records, and apart from other classes' pupils of that name.
func (s *state) personID(p *pupil) string {
	return lobby.PersonID(s.id+s.Secret.Hash(), strconv.Itoa(p.number))
}

// unlessKept takes back the games of a round that could not be stored, and passes the failure on.
func (c *Class) unlessKept(tables []table, failure error) error {
	if failure != nil {
		for _, table := range tables {
			_ = c.school.config.Lobby.Remove(table.Game) // one that stays has no players, and expires
		}
	}
	return failure
}

// game is nil if the lobby no longer has it.
func (c *Class) game(id string) *lobby.State {
	if game := c.school.config.Lobby.Peek(id); game != nil && game.Class() == c.id {
		return game
	}
	return nil
}

// gameChanged is called by the lobby, and so must not wait.
func (s *School) gameChanged(class string, finished bool) {
	if c := s.Exactly(class); c != nil {
		if c.wake(teacher); finished {
			c.collecting.wake(s)
		}
	}
}

// matches yields those of every activity.
func (s *state) matches() iter.Seq2[matchID, match] {
	return func(yield func(matchID, match) bool) {
		for at, a := range s.activities {
			a, _ := a.(*pairs)
			for i := 0; a != nil && i < len(a.matches); i++ {
				if !yield(matchID{at + 1, i}, a.matches[i]) {
					return
				}
			}
		}
	}
}

// collect takes in the results of the games that have ended or gone.
func (c *Class) collect() {
	var changes sync.WaitGroup // side by side, they share commits
	for id, m := range c.current().matches() {
		if m.result != nil {
			continue
		}
		e, game := &decided{matchID: id}, c.game(m.Game)
		if game != nil && game.Status != lobby.Over {
			continue
		}
		if game != nil && !game.NoResult {
			e.result = resultSoFar(game)
			e.Winner = new(game.Winner)
		}
		changes.Go(func() {
			if c.change(func(*state) (event, error) { return e, nil }) == nil { // catchUp tries again
				c.reviewing.wake(c.school)
			}
		})
	}
	changes.Wait()
}

func resultSoFar(game *lobby.State) result {
	if game == nil {
		return result{}
	}
	return result{Scores: [2]int(game.Position.Scores()), First: game.Record().First, Moves: model.FormatMoves(game.Record().Moves)}
}

// steerGames makes the lobby agree with the class, whose word is stored first: on names, on
// a pause, and on the games that the teacher has ended. After a crash it carries on where it was.
func (c *Class) steerGames() {
	c.steering.Lock()
	defer c.steering.Unlock()
	var changes sync.WaitGroup
	s, games := c.current(), c.school.config.Lobby
	for id, m := range s.matches() {
		game := c.game(m.Game)
		if game == nil || game.Status == lobby.Over {
			continue
		}
		// A failure to store is reported where it happens, and the teacher's next change tries again.
		changes.Go(func() {
			if scores := [2]int(game.Position.Scores()); m.result != nil && m.result.Scores != scores {
				_ = c.change(func(*state) (event, error) { return &scored{id, scores}, nil })
			}
			if m.result != nil && m.result.Winner == nil {
				_ = games.Remove(m.Game)
				return
			}
			games.SetPaused(m.Game, s.paused)
			_ = games.SetNames(m.Game, s.namesAt(m.table))
			if m.result != nil {
				_ = games.Award(m.Game, *m.result.Winner)
			}
		})
	}
	changes.Wait()
}

// namesAt leaves out a removed pupil's name, which may be why they were removed.
func (s *state) namesAt(t table) (names [2]string) {
	for seat, number := range t.Pupils {
		switch p := s.pupil(number); {
		case p != nil:
			names[seat] = p.Name
		case number == computer:
			names[seat] = words.English.Say("common.computer")
		default:
			names[seat] = words.English.Say("class.someone_removed")
		}
	}
	return names
}

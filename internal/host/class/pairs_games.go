package class

import (
	"iter"
	"strconv"
	"sync"

	"pig/internal/host/lobby"
	"pig/internal/host/room"
	"pig/internal/words"
	"pig/model"
)

// arrangeRound starts the games of the next round. Each seat is proved by its pupil's own token.
func (c *Class) arrangeRound(s *state, a *pairs, without []int) ([]table, error) {
	round := a.nextRound(s, without)
	if len(round) == 0 {
		return nil, errNoPupils
	}
	lineups, starts := make([]lobby.Lineup, len(round)), startsIn(a.matches)
	for i, pair := range round {
		lineups[i] = s.lineupAt(table{Pupils: pair})
		lineups[i].First = starts.firstOf(pair)
		if pair[1] == computer {
			lineups[i].Players[1].Strategy = a.Computer
		}
	}
	ids, err := c.school.config.Lobby.Arrange(c.id, s.Teacher.Address, a.rules(), lineups)
	tables := make([]table, len(ids))
	for i, id := range ids {
		tables[i] = table{id, round[i], new(lineups[i].First)}
	}
	return tables, err
}

func (s *state) lineupAt(t table) (lineup lobby.Lineup) {
	for seat, name := range s.namesAt(t) {
		if number := t.Pupils[seat]; number != computer {
			p := s.pupils[number-1]
			lineup.Players[seat], lineup.Tokens[seat] = model.Player{Name: name, ID: s.personID(p)}, p.Token
		}
	}
	return lineup
}

// personID keeps a renamed pupil one person in the records, and apart from other classes' pupils of that name.
func (s *state) personID(p *pupil) string {
	return room.PersonID(s.id+s.Secret.Hash(), strconv.Itoa(p.number))
}

// rollback removes the games of a round that could not be stored, and returns the failure.
func (c *Class) rollback(tables []table, failure error) error {
	if failure != nil {
		for _, table := range tables {
			_ = c.school.config.Lobby.Remove(table.Game) // one that stays has no players, and goes with the class
		}
	}
	return failure
}

// game is nil if the lobby no longer has it.
func (c *Class) game(id string) (*lobby.State, error) {
	game, err := c.school.config.Lobby.Peek(id)
	if game == nil || game.Class() != c.id {
		return nil, err
	}
	return game, nil
}

// GameChanged is called by the lobby, and so must not wait.
func (s *School) GameChanged(class string, finished bool) {
	c := s.InMemory(class)
	switch {
	case c != nil && finished:
		c.audience.Tell(changed{}, teacher)
		c.collector.wake(s)
	case c != nil:
		c.audience.Tell(changed{}, teacher)
	case finished:
		s.spawn(func() { _, _ = s.fetch(class) }) // which collects the result; a failure has been reported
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

// collectResults takes in the results of the games that have ended or gone.
func (c *Class) collectResults() {
	var changes sync.WaitGroup // side by side, they share commits
	for id, m := range c.current().matches() {
		if m.result != nil {
			continue
		}
		game, err := c.game(m.Game)
		if err != nil || game != nil && (game.Status != lobby.Over || m.hasRevokedAward(game)) {
			continue
		}
		e := &decided{matchID: id}
		if game != nil && !game.NoResult {
			e.result = resultSoFar(game)
			e.Winner = new(game.Winner)
		}
		changes.Go(func() {
			if c.change(func(*state) (event, error) { return e, nil }) == nil { // a later tick tries again
				c.reviewer.wake(c.school)
			}
		})
	}
	changes.Wait()
}

// hasRevokedAward reports whether the lobby still has a win that was awarded for a pupil's removal, though they have been restored.
func (m match) hasRevokedAward(game *lobby.State) bool {
	stillWon := m.result != nil && m.result.Winner != nil && *m.result.Winner == game.Winner
	return m.reopened && game.IsAwarded() && !stillWon
}

func resultSoFar(game *lobby.State) result {
	if game == nil {
		return result{}
	}
	return result{Scores: [2]int(game.Position.Scores()), First: game.Match().First, Moves: model.FormatMoves(game.Match().Moves)}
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

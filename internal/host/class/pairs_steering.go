package class

import (
	"errors"
	"sync"
	"sync/atomic"

	"pig/internal/host/lobby"
)

// steering is how far the lobby's games have been brought in line with the class.
type steering struct {
	mu sync.Mutex
	// done has the games of past rounds that need nothing more, so that they are not read from the disk again.
	done sync.Map
	// The lobby may not agree with the class while a teacher's change is under way, or if the last steering failed.
	underway atomic.Int32
	failed   atomic.Bool
}

// steerGames makes the lobby agree with the class, whose word is stored first: on who has the seats, on
// a pause, and on the games that the teacher has ended. After a crash or a failure it carries on where it was.
func (c *Class) steerGames() {
	c.steering.mu.Lock()
	defer c.steering.mu.Unlock()
	var (
		changes sync.WaitGroup
		failed  atomic.Bool
	)
	s := c.current()
	for id, m := range s.matches() {
		if _, done := c.steering.done.Load(m.Game); done {
			continue
		}
		isPast := id.Activity < len(s.activities) || m.round < s.latest().(*pairs).round
		changes.Go(func() {
			if c.steerGame(s, id, m, isPast) != nil { // which has been reported
				failed.Store(true)
			} else if isPast {
				c.steering.done.Store(m.Game, nil)
			}
		})
	}
	changes.Wait()
	c.steering.failed.Store(failed.Load())
}

func (c *Class) steerGame(s *state, id matchID, m match, isPast bool) error {
	game, err := c.game(m.Game)
	if game == nil {
		return err
	}
	games, over := c.school.config.Lobby, game.Status == lobby.Over
	if m.hasTakenBack(game) {
		err, over = games.Resume(m.Game), false
	}
	if !isPast || !over {
		err = errors.Join(err, games.SetLineup(m.Game, s.lineupAt(m.table)))
	}
	// A removal can be undone until the round is over.
	provisional := m.leftBy != 0 && !isPast && !s.latest().isOver()
	switch {
	case over && game.IsAwarded():
		return errors.Join(err, games.Award(m.Game, game.Winner, provisional))
	case over:
		return err
	case m.result == nil:
		return errors.Join(err, games.SetPaused(m.Game, s.paused))
	}
	if scores := [2]int(game.Position.Scores()); m.result.Scores != scores {
		err = errors.Join(err, c.change(func(*state) (event, error) { return &scored{id, scores}, nil }))
	}
	if m.result.Winner == nil {
		return errors.Join(err, games.CallOff(m.Game))
	}
	return errors.Join(err, games.Award(m.Game, *m.result.Winner, provisional))
}

package class

import (
	"errors"
	"sync"
	"sync/atomic"

	"pig/internal/host/lobby"
)

// gameSync is how far the lobby's games have been updated to match the class.
type gameSync struct {
	mu sync.Mutex
	// done has the games of past rounds that need nothing more, so that they are not read from the disk again.
	done sync.Map
	// The two may differ while a teacher's change is under way, or if the last sync failed.
	underway atomic.Int32
	failed   atomic.Bool
}

// syncGames updates the lobby's games to match the class: their players, the pause, and the results that
// the teacher has set. The class is stored first, so after a crash or a failure it is enough to run this again.
func (c *Class) syncGames() {
	c.gameSync.mu.Lock()
	defer c.gameSync.mu.Unlock()
	var (
		changes sync.WaitGroup
		failed  atomic.Bool
	)
	s := c.current()
	for id, m := range s.matches() {
		if _, done := c.gameSync.done.Load(m.Game); done {
			continue
		}
		isPast := id.Activity < len(s.activities) || m.round < s.latest().(*pairs).round
		changes.Go(func() {
			if c.syncGame(s, id, m, isPast) != nil { // which has been reported
				failed.Store(true)
			} else if isPast {
				c.gameSync.done.Store(m.Game, nil)
			}
		})
	}
	changes.Wait()
	c.gameSync.failed.Store(failed.Load())
}

func (c *Class) syncGame(s *state, id matchID, m match, isPast bool) error {
	game, err := c.game(m.Game)
	if game == nil {
		return err
	}
	games, over := c.school.config.Lobby, game.Status == lobby.Over
	if m.hasRevokedAward(game) {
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

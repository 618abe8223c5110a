package lobby

import (
	"context"
	"fmt"
	"time"
)

// archiveRetry is how soon a game is offered again after the archive failed.
const archiveRetry = 30 * time.Second

func (l *Lobby) wakeArchiver() {
	select {
	case l.archiveDue <- struct{}{}:
	default: // it is due to look in any case
	}
}

// archiveLoop runs in the background, so that a winning move does not wait for its record file.
// A game is marked as archived only afterwards, so the next Open finishes what a crash left undone.
func (l *Lobby) archiveLoop(ctx context.Context) {
	for {
		l.archiveAll(ctx.Done())
		select {
		case <-l.archiveDue:
		case <-time.After(archiveRetry):
		case <-ctx.Done():
			last, cancel := context.WithTimeout(context.Background(), 300*time.Millisecond)
			defer cancel()
			l.archiveAll(last.Done())
			return
		}
	}
}

func (l *Lobby) archiveAll(stop <-chan struct{}) {
	var failure error
	for _, g := range l.all() {
		if !g.needsArchiving() {
			continue
		}
		select {
		case <-stop:
			return
		default:
		}
		g.changing.Lock()
		if err := g.archive(); err != nil {
			failure = err
		}
		g.changing.Unlock()
	}
	if failure != nil {
		l.config.Report(failure)
	}
}

func (g *game) needsArchiving() bool {
	state := g.current()
	return state.Status == Over && !state.NoResult && !state.saved.Provisional && !state.saved.Archived
}

// archive hands a finished game over, if that is still to do. The caller holds g.changing.
func (g *game) archive() error {
	if g.gone != nil || !g.needsArchiving() {
		return nil
	}
	if err := g.lobby.config.Archive(g.current()); err != nil {
		return fmt.Errorf("the record of game %s is not in the records folder yet: %w", g.id, err)
	}
	saved := g.current().saved
	saved.Archived = true
	if err := g.lobby.config.Storage.Save(saved); err != nil {
		return err
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	state := *g.current()
	state.saved = saved
	g.state.Store(&state) // not broadcast, since nothing that a watcher sees has changed
	return nil
}

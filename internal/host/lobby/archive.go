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
	case l.finished <- struct{}{}:
	default: // it is due to look in any case
	}
}

// keepArchiving works apart from the moves, so that the winning one waits for
// no second file. A game is stored as unarchived until the archive has it, so
// whatever a crash or a stop leaves undone is done at the next Open.
func (l *Lobby) keepArchiving(ctx context.Context) {
	for {
		l.archiveAll(ctx.Done())
		select {
		case <-l.finished:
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
	for _, t := range l.all() {
		if !t.unarchived() {
			continue
		}
		select {
		case <-stop:
			return
		default:
		}
		t.owner.Lock()
		if err := t.archive(); err != nil {
			failure = err
		}
		t.owner.Unlock()
	}
	if failure != nil {
		l.config.Report(failure)
	}
}

func (t *table) unarchived() bool {
	state := t.current()
	return state.Status == Over && !state.saved.Archived
}

// archive hands a finished game over, if that is still to do. The caller is its owner.
func (t *table) archive() error {
	if t.cleared != nil || !t.unarchived() {
		return nil
	}
	saved := t.current().saved
	if err := t.lobby.config.Archive(saved); err != nil {
		return fmt.Errorf("the record of game %s is not in the records folder yet: %w", t.id, err)
	}
	saved.Archived = true
	if err := t.lobby.config.Storage.Save(saved); err != nil {
		return err
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	state := *t.current()
	state.saved = saved
	t.state.Store(&state) // untold, since nothing that a watcher sees has changed
	return nil
}

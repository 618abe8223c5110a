package storage

import (
	"database/sql"
	"errors"
	"time"

	"pig/internal/history"
	"pig/internal/storage/sqlite"
	"pig/internal/words"
)

var errFinished = words.New("saves.finished")

// Save stores an unfinished game, which this window then owns. The winning move
// is left to Finish, so that a game is never over without its place in the outbox.
func (s *History) Save(game history.Game) {
	latest, err := newSnapshot(game, s.clock.now())
	if err != nil {
		s.warnings.illegal(err)
		return
	}
	s.change(func() {
		if latest.state == playing && !s.justFinished(game.Key) {
			s.inPlay[game.Key], s.unsaved.games[game.Key] = latest, latest
		}
	})
}

// Finish stores a finished game and, unless to is nil, its place in the outbox, in one transaction.
func (s *History) Finish(game history.Game, to *history.Destination) {
	last, err := newSnapshot(game, s.clock.now())
	if err == nil && last.state != finished {
		err = errors.New("it was ended before anyone had won")
	}
	if err != nil {
		s.warnings.illegal(err)
		return
	}
	if to != nil {
		last.queued = history.Delivery{Key: game.Key, To: *to, State: history.Waiting}
	}
	var queued func(history.Delivery)
	s.change(func() {
		if !s.justFinished(game.Key) {
			delete(s.inPlay, game.Key)
			s.unsaved.games[game.Key], queued = last, s.queued
		}
	})
	select {
	case s.toAssess <- struct{}{}:
	default: // it is due to look in any case
	}
	if to != nil && queued != nil {
		queued(last.queued)
	}
}

// Unsaved gives the games with a move that are not on the disk, oldest first, after a moment for one more try.
func (s *History) Unsaved() (games []history.Game) {
	const timeout = 300 * time.Millisecond
	if len(s.copyUnsaved().games) == 0 {
		return nil
	}
	tried := make(chan struct{})
	go func() {
		defer close(tried)
		s.disk.Lock()
		defer s.disk.Unlock()
		s.flush()
	}()
	select {
	case <-tried:
	case <-s.clock.after(timeout):
	}
	for _, latest := range s.copyUnsaved().oldestFirst() {
		if len(latest.game.Moves) > 0 {
			games = append(games, latest.game)
		}
	}
	return games
}

// justFinished reports whether the game's end is waiting to be written. The caller holds s.mu.
func (s *History) justFinished(key history.Key) bool {
	game := s.unsaved.games[key]
	return game != nil && game.state == finished
}

// Shelve gives up a game that this window owns: History offers to continue it,
// but no launch resumes it. A game without moves is dropped.
func (s *History) Shelve(key history.Key) {
	s.change(func() {
		if game := s.inPlay[key]; game != nil {
			last := *game
			last.state = shelved
			s.unsaved.games[key] = &last
			delete(s.inPlay, key)
		}
	})
}

// ClaimInterrupted takes the latest game that a quit or a crash broke off and
// that no open window owns. Games with moves come before those without.
func (s *History) ClaimInterrupted() (game history.Game, found bool) {
	s.disk.Lock()
	defer s.disk.Unlock()
	s.catchUp()
	for _, key := range s.keys(`SELECT key FROM games WHERE state = 'playing' ORDER BY moves != '' DESC, saved DESC`) {
		if s.needsLock(lockName{key, toPlay}) {
			continue // it is this window's
		}
		game, err := s.take(key)
		if err == nil {
			return game, true
		}
		if errors.Is(err, errDamagedGame) {
			s.warnings.notResumed(err)
			_ = s.file.write(func(tx *sql.Tx) error { // if this fails, the next launch warns again
				_, err := tx.Exec(`UPDATE games SET state = 'shelved' WHERE key = ? AND state = 'playing'`, key)
				return err
			})
		}
	}
	return history.Game{}, false
}

// Claim takes an unfinished game, or says why this window cannot have it.
func (s *History) Claim(key history.Key) (history.Game, error) {
	s.disk.Lock()
	defer s.disk.Unlock()
	return s.take(key)
}

func (s *History) take(key history.Key) (history.Game, error) {
	defer s.locks.keepOnly(s.needsLock)
	unsaved := s.catchUp()
	// Lock before reading, since the last owner may have moved just now.
	if unsaved.games[key] == nil {
		if s.file.unwritable != nil {
			// Its end could not be saved, so it would be played and sent again.
			return history.Game{}, words.New("saves.not_saving")
		}
		if err := s.locks.take(lockName{key, toPlay}); err != nil {
			return history.Game{}, err
		}
	}
	game, err := s.load(key, unsaved)
	if err != nil {
		return history.Game{}, err
	}
	found, err := newSnapshot(game, s.clock.now())
	if err != nil {
		return history.Game{}, err
	}
	if found.state == finished {
		return history.Game{}, errFinished
	}
	s.change(func() {
		if s.inPlay[key] == nil && !s.justFinished(key) {
			s.inPlay[key], s.unsaved.games[key] = found, found
		}
	})
	return game, nil
}

// saveInPlayAgain carries the games in play over to a new file. The caller holds s.disk.
func (s *History) saveInPlayAgain(deleted bool) {
	if deleted { // the locks' files may have gone too, and writing takes them anew
		s.locks.keepOnly(func(name lockName) bool { return name.purpose != toPlay })
	}
	s.change(func() {
		for key, game := range s.inPlay {
			again := *game
			s.unsaved.games[key] = &again // a copy, so that it is not taken for one just written
		}
	})
}

// keys runs a query for game keys. A file that cannot be read has none. The caller holds s.disk.
func (s *History) keys(query string, args ...any) (keys []history.Key) {
	s.tryRead(func(db *sqlite.DB) error {
		keys = nil
		var key history.Key
		return eachRow(db, query, args, []any{&key}, func() { keys = append(keys, key) })
	})
	return keys
}

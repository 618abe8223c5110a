package storage

import (
	"cmp"
	"log/slog"
	"sync"
	"time"

	"pig/internal/batch"
	"pig/internal/history"
	"pig/internal/storage/sqlite"
	"pig/internal/words"
)

const (
	// closeLimit and the outbox's own limit together keep a quit under 2 s.
	closeLimit = 700 * time.Millisecond
	// retryPause is the time between tries while writes fail.
	retryPause = 3 * time.Second
)

// HistoryOptions are what a History needs from the program around it. Each may be nil.
type HistoryOptions struct {
	// Warn gets a message for the player, once for each kind of fault. It
	// is called on any goroutine, from OpenHistory on, and must not wait for the History.
	Warn func(words.Message)
	// Failing hears whenever writes begin to fail, or work again. It is called as Warn is.
	Failing func(bool)
	// Log gets those faults, and the ones that need not trouble the player.
	Log *slog.Logger
	// Assess runs in the background, for each finished game of two.
	Assess func(history.Game) (history.Assessment, error)
}

// clock is the time, which tests decide for themselves.
type clock struct {
	now   func() time.Time
	after func(time.Duration) <-chan time.Time
}

// History is one window's use of pig.db: its games, outbox and missed questions. It is safe for concurrent use.
//
// A write lands in memory first, and leaves it once it is on the disk. Reads
// combine what is in memory with the file. So nobody waits for a write, and a file
// that cannot be written costs nothing until the program ends.
type History struct {
	// disk is held for all work on files, and is taken before mu.
	disk     sync.Mutex
	file     file
	locks    locks
	retrying bool
	// failed is what tellFailing last heard.
	failed      bool
	tellFailing func(bool)

	// mu is never held while waiting for anything.
	mu       sync.Mutex
	unsaved  changes
	inPlay   map[history.Key]*snapshot // the games in play here
	reserved map[history.Key]bool      // the records being sent from here
	queued   func(history.Delivery)

	clock           clock
	warnings        *warnings
	writes          batch.Queue[struct{}] // each item asks for all that is unsaved to be written
	toAssess        chan struct{}
	close           func()
	closing, closed chan struct{}
}

// OpenHistory never fails: while the file cannot be used, the History works in memory.
func OpenHistory(dataDir string, options HistoryOptions) *History {
	return openHistory(dataDir, options, clock{time.Now, time.After})
}

func openHistory(dataDir string, options HistoryOptions, clock clock) *History {
	s := &History{
		clock:       clock,
		tellFailing: options.Failing,
		locks:       newLocks(dataDir),
		unsaved:     noChanges(),
		inPlay:      map[history.Key]*snapshot{},
		reserved:    map[history.Key]bool{},
		warnings:    &warnings{show: options.Warn, log: cmp.Or(options.Log, slog.New(slog.DiscardHandler))},
		toAssess:    make(chan struct{}, 1),
		closing:     make(chan struct{}),
		closed:      make(chan struct{}),
	}
	s.writes.Commit = s.commit
	s.close = sync.OnceFunc(func() {
		close(s.closing)
		go s.shutDown()
	})
	s.file = file{path: historyPath(dataDir), warnings: s.warnings, replaced: s.saveInPlayAgain}
	s.file.opened(sqlite.Open(s.file.path, historyMigrations))
	if options.Assess != nil {
		go s.keepAssessing(options.Assess)
	}
	return s
}

// Close writes what is unsaved and gives up this window's games, which the next
// launch finds interrupted. It does not wait long for a disk that hangs.
func (s *History) Close() {
	s.close()
	select {
	case <-s.closed:
	case <-s.clock.after(closeLimit):
	}
}

// commit tries again after a while if it fails. Nobody waits for its result.
func (s *History) commit([]struct{}) error {
	s.disk.Lock()
	defer s.disk.Unlock()
	if s.isClosing() || s.flush() || s.retrying {
		return nil
	}
	s.retrying = true
	go func() {
		select {
		case <-s.clock.after(retryPause):
		case <-s.closing:
		}
		s.disk.Lock()
		defer s.disk.Unlock()
		s.retrying = false
		s.writes.Add(struct{}{})
	}()
	return nil
}

func (s *History) shutDown() {
	defer close(s.closed)
	s.disk.Lock()
	defer s.disk.Unlock()
	s.flush()
	s.locks.close()
	s.file.close()
}

// flush reports whether everything unsaved is now on the disk. The caller holds s.disk.
func (s *History) flush() bool {
	unsaved := s.copyUnsaved()
	if !unsaved.empty() {
		for key, game := range unsaved.games {
			if game.state == playing {
				// Lock first, or another window could see the game as interrupted.
				// Where no lock can be made, no other window can make one to take it.
				_ = s.locks.take(lockName{key, toPlay})
			}
		}
		failed := s.file.write(unsaved.write) != nil
		if failed != s.failed && s.tellFailing != nil {
			s.tellFailing(failed)
		}
		s.failed = failed
		if failed {
			return false
		}
	}
	s.mu.Lock()
	s.unsaved.forget(unsaved)
	s.mu.Unlock()
	s.locks.keepOnly(s.needsLock)
	return true
}

// needsLock holds on to a lock until other windows can read what was done under it.
func (s *History) needsLock(name lockName) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if name.purpose == toPlay {
		return s.inPlay[name.key] != nil || s.unsaved.games[name.key] != nil
	}
	_, unsaved := s.unsaved.deliveries[name.key]
	return s.reserved[name.key] || unsaved
}

// catchUp comes before each read, and returns what the file lacks. The
// caller holds s.disk until it has read.
func (s *History) catchUp() changes {
	if !s.file.failing { // otherwise leave the slow tries to commit
		s.flush()
	}
	return s.copyUnsaved()
}

func (s *History) copyUnsaved() changes {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.unsaved.clone()
}

// change runs edit under s.mu, and has the result written.
func (s *History) change(edit func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	edit()
	s.writes.Add(struct{}{})
}

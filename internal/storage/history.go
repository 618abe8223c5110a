package storage

import (
	"io"
	"sync"
	"time"

	"pig/controller"
	"pig/internal/storage/sqlite"
	"pig/internal/words"
)

const (
	// closeLimit and the outbox's own limit together keep a quit under 2 s.
	closeLimit = 700 * time.Millisecond
	// retryPause is the time between tries while writes fail.
	retryPause = 3 * time.Second
)

// HistoryOptions are what a Store needs from the program around it. Each may be nil.
type HistoryOptions struct {
	// Warn gets a message for the player, once for each kind of fault. It
	// is called on any goroutine, from Open on, and must not wait for the Store.
	Warn func(words.Message)
	// Failing hears whenever writes begin to fail, or work again. It is called as Warn is.
	Failing func(bool)
	// Log gets those faults, and the ones that need not trouble the player.
	Log io.Writer
	// Assess gives what seat 0's choices cost in a finished game, and the chance
	// that perfect play had of winning it. It runs in the background, and only
	// for a game of two. Without it, no game gets its accuracy either.
	Assess func(controller.SavedGame) (errors, perfectChance float64, err error)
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
	disk  sync.Mutex
	file  file
	locks locks
	// failed is what tellFailing last heard.
	failed      bool
	tellFailing func(bool)

	// mu is never held while waiting for anything.
	mu       sync.Mutex
	unsaved  changes
	inPlay   map[controller.GameKey]*snapshot // the games in play here
	reserved map[controller.GameKey]bool      // the records being sent from here
	queued   func(controller.Delivery)

	clock             clock
	warnings          *warnings
	toWrite, toAssess signal
	close             func()
	closing, closed   chan struct{}
}

var (
	_ controller.Saver   = (*History)(nil)
	_ controller.History = (*History)(nil)
)

// OpenHistory never fails: while the file cannot be used, the Store works in memory.
func OpenHistory(dataDir string, options HistoryOptions) *History {
	return openHistory(dataDir, options, clock{time.Now, time.After})
}

func openHistory(dataDir string, options HistoryOptions, clock clock) *History {
	s := &History{
		clock:       clock,
		tellFailing: options.Failing,
		locks:       newLocks(dataDir),
		unsaved:     noChanges(),
		inPlay:      map[controller.GameKey]*snapshot{},
		reserved:    map[controller.GameKey]bool{},
		warnings:    &warnings{show: options.Warn, log: options.Log},
		toWrite:     make(signal, 1),
		toAssess:    make(signal, 1),
		closing:     make(chan struct{}),
		closed:      make(chan struct{}),
	}
	s.close = sync.OnceFunc(func() { close(s.closing) })
	s.file = file{path: historyPath(dataDir), warnings: s.warnings, replaced: s.saveInPlayAgain}
	s.file.opened(sqlite.Open(s.file.path, historyMigrations))
	go s.keepWriting()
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

func (s *History) keepWriting() {
	defer close(s.closed)
	var retry <-chan time.Time
	for {
		select {
		case <-s.toWrite:
		case <-retry:
		case <-s.closing:
			s.shutDown()
			return
		}
		s.disk.Lock()
		retry = nil
		if !s.flush() {
			retry = s.clock.after(retryPause)
		}
		s.disk.Unlock()
	}
}

func (s *History) shutDown() {
	s.disk.Lock()
	defer s.disk.Unlock()
	s.flush()
	s.locks.close()
	s.file.close()
}

// flush reports whether everything unsaved is now on the disk. The caller holds s.disk.
func (s *History) flush() bool {
	batch := s.copyUnsaved()
	if !batch.empty() {
		for key, game := range batch.games {
			if game.state == playing {
				// Lock first, or another window could see the game as interrupted.
				// Where no lock can be made, no other window can make one to take it.
				_ = s.locks.take(lockName{key, toPlay})
			}
		}
		failed := s.file.write(batch.write) != nil
		if failed != s.failed && s.tellFailing != nil {
			s.tellFailing(failed)
		}
		s.failed = failed
		if failed {
			return false
		}
	}
	s.mu.Lock()
	s.unsaved.forget(batch)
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
	if !s.file.failing { // otherwise leave the slow tries to keepWriting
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
	s.toWrite.raise()
}

// signal wakes a goroutine, and never blocks whoever raises it.
type signal chan struct{}

func (s signal) raise() {
	select {
	case s <- struct{}{}:
	default:
	}
}

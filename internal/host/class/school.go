// Package class runs lessons: a teacher, the pupils who have joined, and the
// activity that they are all in. It has no HTTP in it.
//
// A class is the list of its events. Each is stored first and published second,
// and a class that is read from the disk plays the list again.
package class

import (
	"context"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"

	"pig/internal/host/lobby"
	"pig/internal/host/room"
	"pig/internal/league"
	"pig/model"
)

// Config is what a school needs from outside.
type Config struct {
	Storage Storage
	// Lobby plays the pairs' games.
	Lobby *lobby.Lobby
	Files Files
	// DeleteRecordsOf searches all records, and deletes those that have a player with one of these ids.
	DeleteRecordsOf func(people map[string]bool) error
	Limits          Limits
	Now             func() time.Time
	// After runs work on another goroutine once delay has passed.
	After func(delay time.Duration, work func())
	// Report hears of faults that no request is there to hear of.
	Report room.Reporter
}

// School is all the classes of one server. It is safe for concurrent use.
type School struct {
	config Config
	pupils *room.Quota
	// trialTurn and tableTurn are the school's queues of the classes' two lanes.
	trialTurn, tableTurn *semaphore.Weighted
	// enter is league.Enter, unless a test has put a fault in.
	enter func(rule string, rules model.Rules, limit time.Duration) *league.Entrant

	open    context.Context
	stop    func()
	working sync.WaitGroup

	opening sync.Mutex   // held while a class is made or read
	askings atomic.Int64 // counts the times that any class was asked for
	mu      sync.RWMutex
	classes map[string]*Class // those in memory
}

// unusedExpiry is for a class in which nothing has happened. It lasts until a fortnightly lesson.
const unusedExpiry = 15 * 24 * time.Hour

// Open takes up the classes that had work left when the school last stopped.
func Open(config Config) (*School, error) {
	if err := config.Storage.DeleteUnused(config.Now().Add(-unusedExpiry)); err != nil {
		config.Report(err) // a full disk must not keep the classes shut
	}
	unsettled, err := config.Storage.Unsettled()
	if err != nil {
		return nil, err
	}
	s := &School{
		config:    config,
		pupils:    room.NewQuota(config.Limits.AllPupils, room.QuotaRefusals{All: "class.pupils_full", Address: "class.address_pupils_full"}),
		trialTurn: semaphore.NewWeighted(1),
		tableTurn: semaphore.NewWeighted(1),
		enter:     league.Enter,
		classes:   map[string]*Class{},
	}
	s.open, s.stop = context.WithCancel(context.Background())
	config.Lobby.Serve(s)
	for _, stored := range unsettled {
		_, _ = s.fetch(stored.ID) // a failure has been reported
	}
	s.spawn(s.keepTime)
	return s, nil
}

// Close stops the school's own work, and files what is new. Call it once no
// request is under way, and before the lobby closes.
func (s *School) Close() {
	s.mu.Lock()
	s.stop()
	s.mu.Unlock()
	s.working.Wait()
	for _, c := range s.all() {
		c.file()
		c.turn <- struct{}{}
		c.settle()
		<-c.turn
	}
}

// spawn runs work on a goroutine that Close waits for, unless Close has begun.
func (s *School) spawn(work func()) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	if s.open.Err() == nil {
		s.working.Go(work)
	}
}

func (s *School) add(c *Class) {
	c.markAsked()
	s.mu.Lock()
	defer s.mu.Unlock()
	s.classes[c.id] = c
}

func (s *School) all() []*Class {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return slices.Collect(maps.Values(s.classes))
}

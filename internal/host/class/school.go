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
	// Report tells the host of faults.
	Report room.Reporter
}

// School is all the classes of one server. It is safe for concurrent use.
type School struct {
	config Config
	pupils *room.Quota
	// trialQueue and tableQueue are shared by the schedulers of all classes.
	trialQueue, tableQueue *semaphore.Weighted
	// enter is league.Enter, unless a test has put a fault in.
	enter func(rule string, rules model.Rules, limit time.Duration) *league.Entrant

	ctx     context.Context
	stop    func()
	workers sync.WaitGroup

	opening sync.Mutex   // held while a class is made or read
	lookups atomic.Int64 // counts the times that any class was asked for
	mu      sync.RWMutex
	classes map[string]*Class // those in memory
}

// unusedExpiry is for a class in which nothing has happened. It lasts until a fortnightly lesson.
const unusedExpiry = 15 * 24 * time.Hour

// Open loads the classes that had work left when the school last stopped.
func Open(config Config) (*School, error) {
	if err := config.Storage.DeleteUnused(config.Now().Add(-unusedExpiry)); err != nil {
		config.Report(err) // a full disk must not keep the classes shut
	}
	unsettled, err := config.Storage.Unsettled()
	if err != nil {
		return nil, err
	}
	s := &School{
		config:     config,
		pupils:     room.NewQuota(config.Limits.AllPupils, room.QuotaRefusals{All: "class.pupils_full", Address: "class.address_pupils_full"}),
		trialQueue: semaphore.NewWeighted(1),
		tableQueue: semaphore.NewWeighted(1),
		enter:      league.Enter,
		classes:    map[string]*Class{},
	}
	s.ctx, s.stop = context.WithCancel(context.Background())
	config.Lobby.SetClasses(s)
	for _, stored := range unsettled {
		_, _ = s.fetch(stored.ID) // a failure has been reported
	}
	s.spawn(s.tickLoop)
	return s, nil
}

// Close stops the school's own work, and files what is new. Call it once no
// request is under way, and before the lobby closes.
func (s *School) Close() {
	s.mu.Lock()
	s.stop()
	s.mu.Unlock()
	s.workers.Wait()
	for _, c := range s.all() {
		c.export()
		c.commitLock <- struct{}{}
		c.saveSettled()
		<-c.commitLock
	}
}

// spawn runs work on a goroutine that Close waits for, unless Close has begun.
func (s *School) spawn(work func()) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	if s.ctx.Err() == nil {
		s.workers.Go(work)
	}
}

func (s *School) add(c *Class) {
	c.markUsed()
	s.mu.Lock()
	defer s.mu.Unlock()
	s.classes[c.id] = c
}

func (s *School) all() []*Class {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return slices.Collect(maps.Values(s.classes))
}

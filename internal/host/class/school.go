// Package class runs lessons: a teacher, the pupils who have joined, and the
// activity that they are all in. It has no HTTP in it.
//
// A class is the list of its events. Each is stored first and published second,
// and a restart plays the list again.
package class

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"pig/internal/host/lobby"
	"pig/internal/host/shortcode"
	"pig/internal/learn/league"
	"pig/internal/words"
	"pig/model"
)

// Config is what a school needs from outside.
type Config struct {
	Storage Storage
	// Lobby plays the pairs' games.
	Lobby *lobby.Lobby
	// File keeps results under a path with slashes, in place of any that are there.
	File   func(path string, content []byte) error
	Limits Limits
	Now    func() time.Time
	// After runs work on another goroutine once delay has passed.
	After func(delay time.Duration, work func())
	// Report hears of faults that no request is there to hear of.
	Report func(error)
}

// School is all the classes of one server. It is safe for concurrent use.
type School struct {
	config Config
	pupils *lobby.Quota
	// trialTurn and tableTurn are the school's queues of the classes' two lanes.
	trialTurn, tableTurn *semaphore.Weighted
	// enter is league.Enter, unless a test has put a fault in.
	enter func(rule string, rules model.Rules, limit time.Duration) *league.Entrant

	open    context.Context
	stop    func()
	working sync.WaitGroup

	opening sync.Mutex // held while a class is made
	mu      sync.RWMutex
	classes map[string]*Class // nil for one that is stored wrongly, which keeps its code
}

// Open takes up the stored classes where they stood.
func Open(config Config) (*School, error) {
	stored, err := config.Storage.Load()
	if err != nil {
		return nil, err
	}
	s := &School{
		config:    config,
		pupils:    lobby.NewQuota(config.Limits.AllPupils, lobby.QuotaRefusals{All: "class.pupils_full", Address: "class.address_pupils_full"}),
		trialTurn: semaphore.NewWeighted(1),
		tableTurn: semaphore.NewWeighted(1),
		enter:     league.Enter,
		classes:   map[string]*Class{},
	}
	s.open, s.stop = context.WithCancel(context.Background())
	for id, events := range stored {
		state, err := replay(id, events)
		if s.classes[id] = nil; err != nil {
			config.Report(fmt.Errorf("class %q is stored wrongly, and is left out: %w", id, err))
			continue
		}
		s.classes[id] = newClass(s, state)
		for _, p := range state.pupils {
			s.pupils.Force(p.Address)
		}
	}
	config.Lobby.NotifyClasses(s.gameChanged)
	for _, c := range s.all() {
		c.collect()
		c.steerGames()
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

// Find takes a code or a link as a person typed it, and gives a class only if the text can mean no other.
func (s *School) Find(typed string) (*Class, error) {
	if c := s.Exactly(typed); c != nil {
		return c, nil
	}
	readings, all := shortcode.Readings(typed), s.all()
	fitting := func(fits func(typed, code string) bool) []*Class {
		return slices.DeleteFunc(slices.Clone(all), func(c *Class) bool {
			return !slices.ContainsFunc(readings, func(reading string) bool { return fits(reading, c.id) })
		})
	}
	meant := fitting(func(typed, code string) bool { return typed == code })
	if len(meant) == 0 {
		meant = fitting(shortcode.LooksLike)
	}
	if len(meant) == 1 {
		return meant[0], nil
	}
	near := slices.DeleteFunc(fitting(shortcode.OneSlipFrom), func(c *Class) bool { return c.current().ended })
	if len(near) == 1 {
		return nil, refuse(lobby.Unknown, "class.did_you_mean", words.With{"code": near[0].id})
	}
	return nil, refuse(lobby.Unknown, "class.unknown")
}

// Exactly is the class with this very code, or nil.
func (s *School) Exactly(id string) *Class {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return s.classes[id]
}

func (s *School) all() []*Class {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return slices.DeleteFunc(slices.Collect(maps.Values(s.classes)), func(c *Class) bool { return c == nil })
}

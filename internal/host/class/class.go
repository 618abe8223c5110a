package class

import (
	"sync"
	"sync/atomic"

	"pig/internal/host/room"
)

// Class is one teacher's pupils and what they do. It is safe for concurrent use.
type Class struct {
	school   *School
	id       string
	state    atomic.Pointer[state]
	audience *room.Audience[changed]

	// commitLock is held from deciding on changes, through storing them, to publishing them. It is a channel, for select.
	commitLock chan struct{}
	gone       atomic.Pointer[error] // why it has left memory
	// These are guarded by commitLock. The events are kept, to be stored again if the storage loses any.
	events  []Stored
	losses  int64 // the storage's, when it last had all the events
	settled bool  // as the storage has it

	// loadedVersion is the version that it was loaded with. lastLookup is the school's count of lookups at its last one.
	loadedVersion           int64
	lastLookup, unusedTicks atomic.Int64

	collector, reviewer, ranker, exporter, thrower worker
	gameSync                                       gameSync
	files                                          exportState
	tables                                         tables
	trials                                         trials
	// tableScheduler runs tables and reviews, so that they never delay a trial.
	trialScheduler, tableScheduler scheduler

	// mu is never held while waiting, or while calling the lobby.
	mu    sync.Mutex
	queue []*request
	// lastAway is who was away when the teacher was last told.
	lastAway map[int]bool
}

func newClass(school *School, first *state) *Class {
	c := &Class{
		school: school, id: first.id, commitLock: make(chan struct{}, 1), losses: school.config.Storage.Losses(),
		tables:         tables{},
		trials:         trials{byRule: map[trialKey]*trial{}, latest: map[int]trialKey{}},
		trialScheduler: newScheduler(school.trialQueue, school.config.Report), tableScheduler: newScheduler(school.tableQueue, school.config.Report),
		audience: room.NewAudience[changed](school.config.Now, 1, room.RequestGrace),
	}
	c.collector.run, c.reviewer.run, c.ranker.run, c.exporter.run = c.collectResults, c.review, c.rank, c.export
	c.thrower.run = c.keepPace
	c.files.done = map[int]uint32{}
	c.state.Store(first)
	return c
}

// ID is the class's short code.
func (c *Class) ID() string { return c.id }

func (c *Class) current() *state { return c.state.Load() }

// whyGone is nil while the class is in memory.
func (c *Class) whyGone() error {
	if why := c.gone.Load(); why != nil {
		return *why
	}
	return nil
}

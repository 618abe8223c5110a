package class

import (
	"errors"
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

	// turn is held from deciding on changes, through storing them, to publishing them.
	turn chan struct{}
	gone atomic.Pointer[error] // why it has left memory
	// These are guarded by turn. The events are kept in case damage costs the storage some of them.
	events  []Stored
	losses  int64 // the storage's, when it last had all the events
	settled bool  // as the storage has it

	// versionRead is the one that it came into memory with. lastAsked is the school's count when it was last asked for.
	versionRead            int64
	lastAsked, unusedTicks atomic.Int64

	collecting, reviewing, ranking, filing chore
	steering                               steering
	files                                  filing
	tables                                 tables
	trials                                 trials
	// tableLane is for tables and reviews, so that they never hold a trial up.
	trialLane, tableLane lane

	// mu is never held while waiting, or while calling the lobby.
	mu    sync.Mutex
	queue []*request
	// lastAway is who was away when the teacher was last told.
	lastAway map[int]bool
}

func newClass(school *School, first *state) *Class {
	c := &Class{
		school: school, id: first.id, turn: make(chan struct{}, 1), losses: school.config.Storage.Losses(),
		tables:    tables{},
		trials:    trials{byRule: map[trialKey]*trial{}, latest: map[int]trialKey{}},
		trialLane: newLane(school.trialTurn, school.config.Report), tableLane: newLane(school.tableTurn, school.config.Report),
		audience: room.NewAudience[changed](school.config.Now, 1, room.RequestGrace),
	}
	c.collecting.run, c.reviewing.run, c.ranking.run, c.filing.run = c.collect, c.review, c.rank, c.file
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

// decision gives the event that a request comes to as the class stands, or nil if there is nothing to do.
type decision func(*state) (event, error)

type request struct {
	decide decision
	done   chan struct{}
	err    error
}

var errCutShort = errors.New("a change to the class was cut short")

// change returns once the decision's event is stored and published. All the changes that
// arrive during one commit share the next, so a hall's holds need only a few.
func (c *Class) change(decide decision) error {
	r := &request{decide: decide, done: make(chan struct{}), err: errCutShort}
	c.mu.Lock()
	c.queue = append(c.queue, r)
	c.mu.Unlock()
	select {
	case <-r.done:
	case c.turn <- struct{}{}:
		defer func() { <-c.turn }()
		c.commitQueue()
	}
	return r.err
}

func (c *Class) commitQueue() {
	c.mu.Lock()
	batch := c.queue
	c.queue = nil
	c.mu.Unlock()
	defer func() { // even after a panic, nobody is left waiting
		for _, r := range batch {
			close(r.done)
		}
	}()
	refusals, err := c.commit(batch)
	for i, r := range batch {
		// After a failure even a refusal is void: it may rest on an event that was not stored.
		r.err = err
		if err == nil {
			r.err = refusals[i]
		}
	}
}

func (c *Class) commit(batch []*request) (refusals []error, err error) {
	if err := c.whyGone(); err != nil {
		return nil, err
	}
	d, applied := c.current().draft(c.school.config.Now()), false
	var events []Stored
	for _, r := range batch {
		e, refusal := r.decide(&d.state)
		if refusal == nil && e != nil {
			refusal = e.apply(d)
		}
		refusals = append(refusals, refusal)
		if refusal != nil || e == nil {
			continue
		}
		applied = true
		if _, isTransient := e.(transient); !isTransient {
			d.count(e)
			stored, err := encode(e, d.stored, d.now)
			if err != nil {
				return nil, err
			}
			events = append(events, stored)
		}
	}
	if len(events) > 0 {
		if err := c.school.config.Storage.Save(d.summary(), events); err != nil {
			return nil, c.school.config.Report.WriteFailed(err)
		}
		c.events, c.settled = append(c.events, events...), false
	}
	if applied {
		c.publish(d)
	}
	return refusals, nil
}

func (c *Class) publish(d *draft) {
	c.state.Store(&d.state)
	if d.everyone {
		c.audience.TellAll(changed{})
	} else {
		c.audience.Tell(changed{}, append(d.touched, teacher)...)
	}
	if a := d.latest(); d.everyone && a != nil && a.isOver() {
		c.filing.wake(c.school)
	}
}

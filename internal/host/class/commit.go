package class

import "errors"

// decision turns a request into an event, given the class's state. The event is nil if there is nothing to do.
type decision func(*state) (event, error)

type request struct {
	decide decision
	done   chan struct{}
	err    error
}

var errInterrupted = errors.New("a change to the class was cut short")

// change returns once the decision's event is stored and published. All the changes that
// arrive during one commit share the next, so a hall's holds need only a few.
func (c *Class) change(decide decision) error {
	r := &request{decide: decide, done: make(chan struct{}), err: errInterrupted}
	c.mu.Lock()
	c.queue = append(c.queue, r)
	c.mu.Unlock()
	select {
	case <-r.done:
	case c.commitLock <- struct{}{}:
		defer func() { <-c.commitLock }()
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
		// After a failure even the refusals are replaced, since one may depend on an event that was not stored.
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
	if d.notifyAll {
		c.audience.TellAll(changed{})
	} else {
		c.audience.Tell(changed{}, append(d.notify, teacher)...)
	}
	if a := d.latest(); d.notifyAll && a != nil && a.isOver() {
		c.exporter.wake(c.school)
	}
	if d.dueToCountDown() != nil {
		c.thrower.wake(c.school)
	}
}

func onlyIf(needed bool, e event) event {
	if needed {
		return e
	}
	return nil
}

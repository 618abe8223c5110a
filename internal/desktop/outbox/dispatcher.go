package outbox

import (
	"context"
	"slices"
	"time"

	"pig/controller"
)

// parcel is a record that waits.
type parcel struct {
	key   controller.GameKey
	to    controller.Destination
	due   time.Time
	pause time.Duration // the last one, or 0
	// urgent marks a record that the player is watching, which joins no line.
	urgent   bool
	underway bool
	// redirect is a new destination that is not stored yet.
	redirect *controller.Destination
}

// dispatcher decides what is sent when. One goroutine owns it. Each server gets
// its backlog one record at a time, and no server waits for another.
type dispatcher struct {
	courier
	pace pace
	post func(func(*dispatcher))
	news news

	parcels  []*parcel // oldest first
	byKey    map[controller.GameKey]*parcel
	nextScan time.Time
	closing  bool
}

func newDispatcher(courier courier, pace pace, post func(func(*dispatcher))) *dispatcher {
	return &dispatcher{courier: courier, pace: pace, post: post, byKey: map[controller.GameKey]*parcel{}}
}

// add takes a record that is to go now.
func (d *dispatcher) add(delivery controller.Delivery) {
	p := d.track(delivery)
	p.urgent, p.due, p.pause = !p.underway, time.Time{}, 0
}

func (d *dispatcher) track(delivery controller.Delivery) *parcel {
	p := d.byKey[delivery.Key]
	if p == nil {
		p = &parcel{key: delivery.Key, to: delivery.To}
		d.parcels, d.byKey[p.key] = append(d.parcels, p), p
		d.news.tell(delivery)
	}
	return p
}

func (d *dispatcher) scan() {
	d.nextScan = time.Now().Add(d.pace.rescan)
	for _, delivery := range d.queue.Waiting() {
		d.track(delivery)
	}
}

// dispatch starts the sends that are due, and returns when to look again.
func (d *dispatcher) dispatch(ctx context.Context) (next time.Time) {
	if !time.Now().Before(d.nextScan) {
		d.scan()
	}
	busy := map[string]bool{}
	for _, p := range d.parcels {
		busy[p.to.Server] = busy[p.to.Server] || p.underway
	}
	next = d.nextScan
	for _, p := range d.byUrgency() {
		switch {
		case p.underway, d.closing && !p.urgent:
		case p.due.After(time.Now()):
			next = slices.MinFunc([]time.Time{next, p.due}, time.Time.Compare)
		case p.urgent || !busy[p.to.Server]:
			busy[p.to.Server], p.underway, p.urgent = true, true, false
			redirect := p.redirect
			go func() {
				delivery, reserved := d.carry(ctx, p.key, redirect)
				d.post(func(d *dispatcher) { d.returned(p, redirect, delivery, reserved) })
			}()
		}
	}
	return next
}

// byUrgency puts the untried first, oldest first, so that a record which always fails holds up no other.
func (d *dispatcher) byUrgency() []*parcel {
	return slices.SortedStableFunc(slices.Values(d.parcels), func(a, b *parcel) int { return a.due.Compare(b.due) })
}

// returned takes the result of a try that set out with the given redirect.
func (d *dispatcher) returned(p *parcel, redirect *controller.Destination, delivery controller.Delivery, reserved bool) {
	p.underway = false
	p.pause = min(max(2*p.pause, d.pace.firstPause), d.pace.longestPause)
	p.due = time.Now().Add(p.pause)
	if !reserved {
		return // another window has it, and the next try finds out how that went
	}
	d.news.tell(delivery)
	if p.to = delivery.To; p.redirect == redirect {
		p.redirect = nil
	}
	if delivery.State == controller.Waiting {
		d.storeRedirect(p)
		return
	}
	d.parcels = slices.DeleteFunc(d.parcels, func(other *parcel) bool { return other == p })
	delete(d.byKey, p.key)
	for _, other := range d.parcels {
		if delivery.State == controller.Sent && other.to.Server == p.to.Server {
			other.due = time.Time{} // the server is back
		}
	}
}

func (d *dispatcher) retry(key controller.GameKey) {
	if p := d.byKey[key]; p != nil && p.underway {
		return
	}
	delivery, ok := d.queue.Reserve(key)
	if !ok {
		return // another window is sending it
	}
	defer d.queue.Release(key)
	if delivery.State != controller.Sent && delivery.State != controller.NotSent {
		delivery.State, delivery.Reason = controller.Waiting, ""
		d.queue.Report(delivery)
		d.add(delivery)
	}
	d.news.tell(delivery)
}

func (d *dispatcher) redirect(to controller.Destination) {
	d.scan()
	for _, p := range d.parcels {
		p.redirect = &to
		d.storeRedirect(p)
	}
}

// storeRedirect changes a record's destination now, so that a quit does not undo
// it. A record that is being sent keeps the wish until that try has failed.
func (d *dispatcher) storeRedirect(p *parcel) {
	if p.redirect == nil || p.underway {
		return
	}
	delivery, ok := d.queue.Reserve(p.key)
	if !ok {
		return
	}
	defer d.queue.Release(p.key)
	delivery = d.readdress(delivery, p.redirect)
	p.to, p.redirect, p.due, p.pause = delivery.To, nil, time.Time{}, 0
	d.news.tell(delivery)
}

func (d *dispatcher) close() {
	d.closing = true
	d.news.watchers = nil // the window is gone
}

func (d *dispatcher) finished() bool {
	return d.closing && !slices.ContainsFunc(d.parcels, func(p *parcel) bool { return p.underway })
}

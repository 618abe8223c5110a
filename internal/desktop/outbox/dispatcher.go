package outbox

import (
	"context"
	"slices"
	"time"

	"pig/internal/history"
	"pig/internal/words"
)

// job is a record that waits.
type job struct {
	key   history.Key
	to    history.Destination
	due   time.Time
	pause time.Duration // the last one, or 0
	// urgent marks a record that the player is watching, which does not wait behind the backlog.
	urgent   bool
	underway bool
	// redirect is a new destination that is not stored yet.
	redirect *history.Destination
}

// dispatcher decides what is sent when. One goroutine owns it. Each server gets
// its backlog one record at a time, and no server waits for another.
type dispatcher struct {
	sender
	pace pace
	post func(func(*dispatcher))
	news news

	jobs     []*job // oldest first
	byKey    map[history.Key]*job
	nextScan time.Time
	closing  bool
}

func newDispatcher(sender sender, pace pace, post func(func(*dispatcher))) *dispatcher {
	return &dispatcher{sender: sender, pace: pace, post: post, byKey: map[history.Key]*job{}}
}

// add takes a record that is to go now.
func (d *dispatcher) add(delivery history.Delivery) {
	j := d.track(delivery)
	j.urgent, j.due, j.pause = !j.underway, time.Time{}, 0
}

func (d *dispatcher) track(delivery history.Delivery) *job {
	j := d.byKey[delivery.Key]
	if j == nil {
		j = &job{key: delivery.Key, to: delivery.To}
		d.jobs, d.byKey[j.key] = append(d.jobs, j), j
		d.news.publish(delivery)
	}
	return j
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
	for _, j := range d.jobs {
		busy[j.to.Server] = busy[j.to.Server] || j.underway
	}
	next = d.nextScan
	for _, j := range d.byUrgency() {
		switch {
		case j.underway, d.closing && !j.urgent:
		case j.due.After(time.Now()):
			next = slices.MinFunc([]time.Time{next, j.due}, time.Time.Compare)
		case j.urgent || !busy[j.to.Server]:
			busy[j.to.Server], j.underway, j.urgent = true, true, false
			redirect := j.redirect
			go func() {
				delivery, reserved := d.send(ctx, j.key, redirect)
				d.post(func(d *dispatcher) { d.tried(j, redirect, delivery, reserved) })
			}()
		}
	}
	return next
}

// byUrgency puts the untried first, oldest first, so that a record which always fails holds up no other.
func (d *dispatcher) byUrgency() []*job {
	return slices.SortedStableFunc(slices.Values(d.jobs), func(a, b *job) int { return a.due.Compare(b.due) })
}

// tried takes the result of a try that set out with the given redirect.
func (d *dispatcher) tried(j *job, redirect *history.Destination, delivery history.Delivery, reserved bool) {
	j.underway = false
	j.pause = min(max(2*j.pause, d.pace.firstPause), d.pace.longestPause)
	j.due = time.Now().Add(j.pause)
	if !reserved {
		return // another window has it, and the next try finds out how that went
	}
	d.news.publish(delivery)
	j.to = delivery.To
	if j.redirect == redirect {
		j.redirect = nil
	}
	if delivery.State == history.Waiting {
		d.storeRedirect(j)
		return
	}
	d.jobs = slices.DeleteFunc(d.jobs, func(other *job) bool { return other == j })
	delete(d.byKey, j.key)
	for _, other := range d.jobs {
		if delivery.State == history.Sent && other.to.Server == j.to.Server {
			other.due = time.Time{} // the server is back
		}
	}
}

func (d *dispatcher) retry(key history.Key) {
	if j := d.byKey[key]; j != nil && j.underway {
		return
	}
	delivery, ok := d.queue.Reserve(key)
	if !ok {
		return // another window is sending it
	}
	defer d.queue.Release(key)
	if delivery.State != history.Sent && delivery.State != history.NotSent {
		delivery.State, delivery.Reason = history.Waiting, ""
		d.queue.Report(delivery, words.Message{})
		d.add(delivery)
	}
	d.news.publish(delivery)
}

func (d *dispatcher) sendAnew(key history.Key, to history.Destination) {
	if j := d.byKey[key]; j != nil {
		j.redirect = &to
		d.storeRedirect(j)
		return
	}
	if _, ok := d.queue.Reserve(key); !ok {
		return // another window is sending it
	}
	defer d.queue.Release(key)
	delivery := history.Delivery{Key: key, To: to, State: history.Waiting}
	d.queue.Report(delivery, words.Message{})
	d.add(delivery)
}

func (d *dispatcher) redirect(to history.Destination) {
	d.scan()
	for _, j := range d.jobs {
		j.redirect = &to
		d.storeRedirect(j)
	}
}

// storeRedirect changes a record's destination now, so that a quit does not undo
// it. A record that is being sent gets it once that try has failed.
func (d *dispatcher) storeRedirect(j *job) {
	if j.redirect == nil || j.underway {
		return
	}
	delivery, ok := d.queue.Reserve(j.key)
	if !ok {
		return
	}
	defer d.queue.Release(j.key)
	delivery = d.changeDestination(delivery, j.redirect)
	j.to, j.redirect, j.due, j.pause = delivery.To, nil, time.Time{}, 0
	d.news.publish(delivery)
}

func (d *dispatcher) close() {
	d.closing = true
	d.news.watchers = nil // the window is gone
}

func (d *dispatcher) finished() bool {
	return d.closing && !slices.ContainsFunc(d.jobs, func(j *job) bool { return j.underway })
}

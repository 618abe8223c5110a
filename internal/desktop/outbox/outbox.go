// Package outbox delivers the records of finished games, and keeps trying until
// each has arrived or been refused. docs/storage.md gives the rules.
package outbox

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"pig/internal/history"
	"pig/internal/words"
)

// Queue is where records wait, shared by all windows on a data folder.
type Queue interface {
	// OnQueued has notify called for each record that this window queues.
	OnQueued(notify func(history.Delivery))
	// Waiting lists the records that wait for a server, oldest first.
	Waiting() []history.Delivery
	// Reserve takes the sole right to a record until Release, and returns how it stands.
	Reserve(key history.Key) (delivery history.Delivery, ok bool)
	Release(key history.Key)
	// Game loads the game whose record is to be sent.
	Game(key history.Key) (history.Game, error)
	// Report stores the news of a reserved record, with its reason as a code.
	Report(delivery history.Delivery, reason words.Message)
	// NoteConfirming and Confirming remember the servers that have ever answered OK.
	NoteConfirming(address string)
	Confirming(address string) bool
}

// pace is the outbox's timing.
type pace struct {
	// The pause after a failed try starts at firstPause and doubles up to longestPause.
	firstPause, longestPause time.Duration
	// rescan is how often to look for records that another window has left.
	rescan time.Duration
	// At Close, sends get grace to finish, and then lastNote to note how far they came.
	grace, lastNote time.Duration
}

var usualPace = pace{
	firstPause: time.Second, longestPause: 5 * time.Minute, rescan: time.Minute,
	grace: time.Second, lastNote: 150 * time.Millisecond,
}

// Outbox sends in the background from Start to Close. No call but Close waits.
type Outbox struct {
	pace      pace
	stopSends context.CancelFunc
	done      chan struct{}

	sendNames atomic.Bool

	mu       sync.Mutex
	requests []func(*dispatcher)
	wake     chan struct{}
}

// Start tries every waiting record at once. builtIn gives the address of the
// window's own Pig server, and is called in the background when a record needs it.
// sendNames is the first value of SendNames.
func Start(queue Queue, builtIn func() (addr string, err error), sendNames bool) *Outbox {
	return start(queue, builtIn, sendNames, usualPace)
}

func start(queue Queue, builtIn func() (string, error), sendNames bool, pace pace) *Outbox {
	ctx, stop := context.WithCancel(context.Background())
	o := &Outbox{pace: pace, stopSends: stop, done: make(chan struct{}), wake: make(chan struct{}, 1)}
	o.SendNames(sendNames)
	queue.OnQueued(func(delivery history.Delivery) {
		o.post(func(d *dispatcher) { d.add(delivery) })
	})
	go o.run(ctx, newDispatcher(sender{queue, builtIn, o.sendNames.Load}, pace, o.post))
	return o
}

// Watch has notify called, in order and on another goroutine, with the latest news
// of each record so far and then whenever a delivery changes. It must not block.
func (o *Outbox) Watch(notify func(history.Delivery)) {
	o.post(func(d *dispatcher) { d.news.watch(notify) })
}

// SendNames sets whether a record carries its own player's name to another computer's server.
func (o *Outbox) SendNames(send bool) { o.sendNames.Store(send) }

// Send has a finished game's record go to a server, wherever it has been before.
func (o *Outbox) Send(key history.Key, to history.Destination) {
	o.post(func(d *dispatcher) { d.sendAnew(key, to) })
}

// Retry tries a waiting, refused or unconfirmed record again now.
func (o *Outbox) Retry(key history.Key) {
	o.post(func(d *dispatcher) { d.retry(key) })
}

// Redirect sends every waiting record to another server instead.
func (o *Outbox) Redirect(to history.Destination) {
	o.post(func(d *dispatcher) { d.redirect(to) })
}

// Close gives the sends under way, and a record just queued, a moment to finish.
// It returns within 1.2 s, and must come before the queue's own end.
func (o *Outbox) Close() {
	o.post(func(d *dispatcher) { d.close() })
	o.await(o.pace.grace)
	o.stopSends()
	o.await(o.pace.lastNote)
}

func (o *Outbox) await(limit time.Duration) {
	select {
	case <-o.done:
	case <-time.After(limit):
	}
}

// post hands a request to the dispatcher's goroutine.
func (o *Outbox) post(request func(*dispatcher)) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.requests = append(o.requests, request)
	select {
	case o.wake <- struct{}{}:
	default:
	}
}

func (o *Outbox) run(ctx context.Context, d *dispatcher) {
	defer close(o.done)
	for {
		o.mu.Lock()
		requests := o.requests
		o.requests = nil
		o.mu.Unlock()
		for _, request := range requests {
			request(d)
		}
		next := d.dispatch(ctx)
		if d.finished() {
			return
		}
		select {
		case <-o.wake:
		case <-time.After(time.Until(next)):
		}
	}
}

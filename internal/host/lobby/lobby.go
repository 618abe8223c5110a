// Package lobby runs many games between people at once: seats, presence and
// limits, with no HTTP in it. Every change is stored first and told second.
package lobby

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

// Config is what a lobby needs from outside.
type Config struct {
	Storage Storage
	// Archive takes each finished game. After a crash it may get one again.
	Archive func(Saved) error
	Limits  Limits
	Now     func() time.Time
	// Report hears of faults that no player's request is there to hear of.
	Report func(error)
}

// Lobby is safe for concurrent use. Games wait for nothing but their own changes.
type Lobby struct {
	config   Config
	noClaims atomic.Bool
	finished chan struct{} // wakes the archiver
	stop     func()
	chores   sync.WaitGroup

	mu       sync.RWMutex
	tables   map[string]*table // nil for a code that is reserved
	order    []*table          // by number
	numbered int64
	open     *Quota // of games that are waiting or running
}

// Open takes up the stored games where they stood. Time that the lobby spent
// closed counts as nobody's absence.
func Open(config Config) (*Lobby, error) {
	l, err := load(config)
	if err != nil {
		return nil, err
	}
	ctx, stop := context.WithCancel(context.Background())
	l.stop = stop
	l.chores.Go(func() { l.keepTime(ctx) })
	l.chores.Go(func() { l.keepArchiving(ctx) })
	return l, nil
}

func load(config Config) (*Lobby, error) {
	games, err := config.Storage.Load()
	if err != nil {
		return nil, err
	}
	l := &Lobby{
		config:   config,
		finished: make(chan struct{}, 1),
		tables:   map[string]*table{},
		open:     NewQuota(config.Limits.Games),
	}
	for _, saved := range games {
		l.numbered = max(l.numbered, saved.Number)
		t, err := newTable(l, saved, "")
		if err != nil {
			l.tables[saved.ID] = nil // so that no new game is stored over it
			config.Report(fmt.Errorf("game %q is stored wrongly, and is left out: %w", saved.ID, err))
			continue
		}
		if t.current().Status != Over {
			l.open.force("")
		}
		l.add(t)
	}
	return l, nil
}

// Close stops the lobby's own work. Call it once no request is under way.
func (l *Lobby) Close() {
	l.stop()
	l.chores.Wait()
}

// Limits are the limits in force.
func (l *Lobby) Limits() Limits { return l.config.Limits }

// AllowClaims sets whether a win may be claimed from an opponent who is absent or does not move.
func (l *Lobby) AllowClaims(allow bool) { l.noClaims.Store(!allow) }

// ClaimsAllowed is what AllowClaims set; at first they are.
func (l *Lobby) ClaimsAllowed() bool { return !l.noClaims.Load() }

// Look is how a game stands. A seat's token, which may be left out, shows that its player is here.
func (l *Lobby) Look(id string, token Token) (*State, error) {
	t, err := l.find(id)
	if err != nil {
		return nil, err
	}
	if seat, ok := t.current().seatOf(token); ok {
		t.see(seat)
		t.refresh()
	}
	return t.current(), nil
}

// Page is a stretch of the list of games.
type Page struct {
	Games []*State
	// Total counts the whole list.
	Total int
	// Next is the after of the following page, and 0 on the last.
	Next int64
}

// List gives up to limit games that have one of statuses, oldest first, from past after.
func (l *Lobby) List(after int64, limit int, statuses ...Status) Page {
	l.mu.RLock()
	defer l.mu.RUnlock()
	var page Page
	for _, t := range l.order {
		state := t.current()
		if !slices.Contains(statuses, state.Status) {
			continue
		}
		page.Total++
		switch {
		case t.number <= after:
		case len(page.Games) < limit:
			page.Games = append(page.Games, state)
		case limit > 0:
			page.Next = page.Games[limit-1].saved.Number
		}
	}
	return page
}

func (l *Lobby) find(id string) (*table, error) {
	l.mu.RLock()
	defer l.mu.RUnlock()
	if t := l.tables[strings.ToUpper(id)]; t != nil {
		return t, nil
	}
	return nil, errNoGame
}

func (l *Lobby) all() []*table {
	l.mu.RLock()
	defer l.mu.RUnlock()
	return slices.Clone(l.order)
}

// reserve takes a code, a number and room for a new game; add or unreserve must follow.
func (l *Lobby) reserve(address string) (id string, number int64, err error) {
	if err := l.open.Take(address, "games"); err != nil {
		return "", 0, err
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	for taken := true; taken; _, taken = l.tables[id] {
		id = newCode()
	}
	l.tables[id] = nil
	l.numbered++
	return id, l.numbered, nil
}

func (l *Lobby) unreserve(id, address string) {
	l.open.Return(address)
	l.mu.Lock()
	defer l.mu.Unlock()
	delete(l.tables, id)
}

func (l *Lobby) add(t *table) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.tables[t.id] = t
	// Games made at the same moment may be stored in either order.
	at, _ := slices.BinarySearchFunc(l.order, t.number, func(o *table, n int64) int { return cmp.Compare(o.number, n) })
	l.order = slices.Insert(l.order, at, t)
}

// forget lets go of tables that have been cleared.
func (l *Lobby) forget(cleared ...*table) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, t := range cleared {
		delete(l.tables, t.id)
	}
	l.order = slices.DeleteFunc(l.order, func(t *table) bool { return l.tables[t.id] != t })
}

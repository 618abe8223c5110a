// Package lobby runs many games at once: seats, presence and limits, with no
// HTTP in it. Every change is stored first and published second.
package lobby

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"pig/internal/host/room"
)

// Config is what a lobby needs from outside.
type Config struct {
	Storage Storage
	// Archive takes each game that has a result. After a crash it may get one again.
	Archive func(*State) error
	// Unarchive takes back the records with these keys, where the archive has them.
	Unarchive func(keys ...string) error
	Limits    Limits
	Now       func() time.Time
	// Pause is the longest gap between two readings of Now while the program runs. A longer one means that
	// it was stopped or asleep, and absences start afresh. 0 turns the check off.
	Pause time.Duration
	// Pace is how long a computer waits before each move.
	Pace time.Duration
	// After runs work on another goroutine once delay has passed.
	After func(delay time.Duration, work func())
	// Report tells the host of faults.
	Report room.Reporter
}

// Lobby is safe for concurrent use. A change to one game never waits for another game.
type Lobby struct {
	config     Config
	clock      clock
	classes    atomic.Pointer[Classes]
	noClaims   atomic.Bool
	open       *room.Quota // of games that are waiting or running
	retries    room.KeyLocks
	unreadable int
	fetching   sync.Mutex    // held while a stored game is read into memory, or deleted without that
	archiveDue chan struct{} // wakes the archiver
	stop       func()
	workers    sync.WaitGroup

	// closing makes Close wait for the computers' moves that are under way.
	closing sync.RWMutex
	closed  bool

	mu         sync.RWMutex
	games      map[string]*game    // nil for a code that is reserved
	byKey      map[room.Hash]*game // by the creator's room.RetryKey
	order      []*game             // by number
	lastNumber int64
	// recountAt is the number up to which games can be made without reaching the limit on stored ones.
	recountAt int64
	// gone has the reasons why the latest games left the lobby, by code.
	gone *lru.Cache[string, error]
}

// Open loads the stored games. Time that the lobby spent closed counts as nobody's absence.
func Open(config Config) (*Lobby, error) {
	l, err := load(config)
	if err != nil {
		return nil, err
	}
	ctx, stop := context.WithCancel(context.Background())
	l.stop = stop
	l.workers.Go(func() { l.tickLoop(ctx) })
	l.workers.Go(func() { l.archiveLoop(ctx) })
	return l, nil
}

func load(config Config) (*Lobby, error) {
	games, err := config.Storage.Load()
	if err != nil {
		return nil, err
	}
	gone, _ := lru.New[string, error](10000) // only a size below 1 is refused
	l := &Lobby{
		gone:       gone,
		config:     config,
		clock:      clock{now: config.Now, pause: config.Pause},
		open:       room.NewQuota(config.Limits.Games, room.QuotaRefusals{All: "refusal.games_full", Address: "refusal.address_games_full"}),
		archiveDue: make(chan struct{}, 1),
		games:      map[string]*game{},
		byKey:      map[room.Hash]*game{},
		recountAt:  int64(config.Limits.Stored),
	}
	for _, stored := range games {
		l.lastNumber = max(l.lastNumber, stored.Number)
		if _, err := l.loadGame(stored); err != nil {
			l.unreadable++
		}
	}
	for _, g := range l.all() {
		g.startComputer()
	}
	return l, nil
}

// Close stops the lobby's own work. Call it once no request is under way.
func (l *Lobby) Close() {
	l.closing.Lock()
	l.closed = true
	l.closing.Unlock()
	l.stop()
	l.workers.Wait()
}

// Limits are the limits in force.
func (l *Lobby) Limits() Limits { return l.config.Limits }

// Unreadable counts the stored games that Open left out.
func (l *Lobby) Unreadable() int { return l.unreadable }

// Now is the time that countdowns run by.
func (l *Lobby) Now() time.Time { return l.config.Now() }

// Look is how a game stands. A seat's token, which may be left out, shows that its player is here.
func (l *Lobby) Look(code string, token room.Token) (*State, error) {
	g, err := l.find(code)
	if err != nil {
		return nil, err
	}
	if seat, ok := g.current().seatOf(token); ok {
		g.audience.MarkPresent(int(seat))
	}
	g.refresh()
	return g.current(), nil
}

// lookUp takes an exact code, and gives nil if there is no such game in memory.
func (l *Lobby) lookUp(id string) *game {
	l.mu.RLock()
	defer l.mu.RUnlock()
	g := l.games[id]
	if g != nil {
		g.unusedTicks.Store(0)
	}
	return g
}

func (l *Lobby) all() []*game {
	l.mu.RLock()
	defer l.mu.RUnlock()
	return slices.Clone(l.order)
}

func (l *Lobby) add(g *game) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.games[g.id] = g
	if key := g.current().saved.Seats[0].Key; key != (room.Hash{}) && !g.current().saved.Expired {
		l.byKey[key] = g
	}
	// Games made at the same moment may be stored in either order.
	at, _ := slices.BinarySearchFunc(l.order, g.number, func(o *game, n int64) int { return cmp.Compare(o.number, n) })
	l.order = slices.Insert(l.order, at, g)
}

// forget drops closed games from memory.
func (l *Lobby) forget(closed ...*game) {
	if len(closed) == 0 {
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, g := range closed {
		delete(l.games, g.id)
		if key := g.current().saved.Seats[0].Key; l.byKey[key] == g {
			delete(l.byKey, key)
		}
		if !errors.Is(g.gone, room.ErrTryAgain) {
			l.gone.Add(g.id, g.gone)
		}
	}
	l.order = slices.DeleteFunc(l.order, func(g *game) bool { return l.games[g.id] != g })
}

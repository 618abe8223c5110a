package lobby

import (
	"errors"
	"flag"
	"slices"
	"sync"
	"testing"
	"time"

	"go.uber.org/goleak"

	"pig/internal/host/room"
	"pig/internal/words"
	"pig/model"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	goleak.VerifyTestMain(m)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var errDisk = errors.New("the disk is full")

// fixture is a lobby with its storage in memory and its clock and chores driven by hand.
type fixture struct {
	*Lobby
	limits Limits
	pause  time.Duration
	now    time.Time
	timers []func()

	mu         sync.Mutex
	stored     map[string]Saved
	archived   []*State
	faults     []error
	beforeSave func() error
	archiveErr error
}

func newFixture(adjust ...func(*Limits)) *fixture {
	r := &fixture{limits: DefaultLimits(), now: time.Unix(1e9, 0), stored: map[string]Saved{}}
	for _, f := range adjust {
		f(&r.limits)
	}
	r.restart()
	return r
}

func (r *fixture) config() Config {
	return Config{
		Storage: r, Limits: r.limits, Pause: r.pause,
		Now:    func() time.Time { return r.now },
		After:  func(_ time.Duration, work func()) { r.timers = append(r.timers, work) },
		Report: func(err error) { r.faults = append(r.faults, err) },
		Archive: func(game *State) error {
			if r.archiveErr == nil {
				r.archived = append(r.archived, game)
			}
			return r.archiveErr
		},
	}
}

// restart is a crash: the old lobby gets no chance to do anything.
func (r *fixture) restart() {
	r.timers = nil
	r.Lobby = must(load(r.config()))
}

func (r *fixture) wait(d time.Duration) {
	r.now = r.now.Add(d)
	r.tick()
}

// empty ticks until whatever has expired has left memory.
func (r *fixture) empty() {
	for range ticksToUnload + 1 {
		r.tick()
	}
}

func (r *fixture) where(fits func(Saved) bool) (games []Stored, _ error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, game := range r.stored {
		if fits(game) {
			games = append(games, Stored{Saved: game})
		}
	}
	return games, nil
}

func (r *fixture) Load() ([]Stored, error) {
	var last int64
	for _, game := range r.stored {
		last = max(last, game.Number)
	}
	return r.where(func(game Saved) bool { return !game.Expired || game.Number == last })
}

func (r *fixture) Read(ids ...string) (games []Stored, _ error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, id := range ids {
		if game, found := r.stored[id]; found {
			games = append(games, Stored{Saved: game})
		}
	}
	return games, nil
}

func (r *fixture) OfClass(class string) ([]Stored, error) {
	return r.where(func(game Saved) bool { return game.Class == class })
}

func (r *fixture) ExpiredBefore(limit time.Time, _ int) ([]Stored, error) {
	return r.where(func(game Saved) bool { return game.Expired && game.Changed.Before(limit) })
}

func (r *fixture) Count() (int, error) { return len(r.stored), nil }

func (r *fixture) Save(games ...Saved) error {
	if r.beforeSave != nil {
		if err := r.beforeSave(); err != nil {
			return err
		}
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, game := range games {
		r.stored[game.ID] = game
	}
	return nil
}

func (r *fixture) SaveMove(game *Saved) error { return r.Save(*game) }

func (r *fixture) Delete(ids ...string) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, id := range ids {
		delete(r.stored, id)
	}
	return nil
}

// match is a game under way, with its tokens by seat.
type match struct {
	lobby  *fixture
	id     string
	tokens [model.MaxSeats]room.Token
}

func (r *fixture) create(goal int) match {
	return must(r.createAs("Pink", "here", goal))
}

func (r *fixture) createAs(name, address string, goal int) (match, error) {
	ticket, err := r.Create(room.Applicant{Name: name, Address: address}, Setup{Rules: model.Rules{Goal: goal}})
	return match{r, ticket.ID, [model.MaxSeats]room.Token{ticket.Token}}, err
}

// finish is a game that seat 0 has resigned after one move.
func (r *fixture) finish() match {
	m := r.start(50)
	must(m.play((*Lobby).Hold))
	must(r.Resign(m.id, m.tokens[0]))
	return m
}

func (r *fixture) start(goal int) match {
	m := r.create(goal)
	m.tokens[1] = must(r.Join(m.id, room.Applicant{Name: "Teal"}, "")).Token
	return m
}

func (m match) state() *State { return must(m.lobby.Look(m.id, "")) }

func (m match) play(move func(*Lobby, string, room.Token, int) (*State, error)) (*State, error) {
	state := m.state()
	return move(m.lobby.Lobby, m.id, m.tokens[state.Position.Current()], len(state.Match().Moves))
}

func (m match) sit(seat model.Seat) *Watcher {
	w := must(m.lobby.Watch(m.id))
	return must(w, w.Sit(m.tokens[seat]))
}

func (m match) exists() bool {
	_, err := m.lobby.Look(m.id, "")
	return err == nil
}

func (m match) isListed() bool {
	return slices.ContainsFunc(must(m.lobby.List(Query{Finished: true, Limit: 1000})).Games, func(s *State) bool { return s.ID() == m.id })
}

// mayClaim lists the seats that could now.
func (m match) mayClaim() (seats []int) {
	for seat, countdown := range m.state().Claims {
		if countdown.Over {
			seats = append(seats, seat)
		}
	}
	return seats
}

func codeOf(err error) string {
	if err == nil {
		return ""
	}
	return words.Of(err).ID
}

func refused(err error, kind room.Kind) bool {
	refusal, ok := errors.AsType[*room.RefusalError](err)
	return ok && refusal.Kind == kind
}

// openGames is how many the lobby counts towards its limit.
func (r *fixture) openGames() int {
	free := 0
	for r.open.Take("") == nil {
		free++
		defer r.open.Return("")
	}
	return r.limits.Games - free
}

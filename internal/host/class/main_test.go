package class

import (
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"go.uber.org/goleak"

	"pig/internal/host/lobby"
	"pig/internal/host/room"
	"pig/internal/words"
	"pig/model"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Games is the lobby's storage.
type Games interface {
	lobby.Storage
	io.Closer
}

// storage_test.go sets these.
var (
	OpenGames func(dir string) (Games, error)
	FilesIn   func(dir string) Files
)

// fixture is a school with one class, and a clock and timers that the test drives.
type fixture struct {
	t      testing.TB
	limits Limits
	disk   disk
	dir    string
	games  Games
	ahead  atomic.Int64
	faults atomic.Int64
	timers []func()

	lobby   *lobby.Lobby
	school  *School
	class   *Class
	ticket  Ticket
	teacher Teacher
	tokens  []room.Token
}

func newFixture(t testing.TB, names ...string) *fixture {
	return newFixtureWith(t, func(*Limits) {}, names...)
}

func newFixtureWith(t testing.TB, change func(*Limits), names ...string) *fixture {
	r := &fixture{t: t, limits: DefaultLimits(), dir: t.TempDir()}
	r.disk.events, r.disk.classes = map[string][]Stored{}, map[string]Summary{}
	r.games = must(OpenGames(t.TempDir()))
	t.Cleanup(func() { r.games.Close() })
	change(&r.limits)
	r.open()
	t.Cleanup(r.close)
	r.ticket = must(r.school.Create(room.Applicant{Address: "school"}))
	r.enter()
	for _, name := range names {
		r.join(name)
	}
	return r
}

func (r *fixture) now() time.Time {
	return time.Date(2026, 3, 9, 9, 0, 0, 0, time.UTC).Add(time.Duration(r.ahead.Load()))
}

func (r *fixture) wait(d time.Duration) { r.ahead.Add(int64(d)) }

func (r *fixture) open() {
	r.lobby = must(lobby.Open(lobby.Config{
		Storage: r.games, Limits: lobby.DefaultLimits(), Now: r.now,
		Archive:   func(*lobby.State) error { return nil },
		Unarchive: func(...string) error { return nil },
		After:     func(_ time.Duration, work func()) { go work() },
		Report:    func(err error) { r.t.Error(err) },
	}))
	r.school = must(Open(Config{
		Storage: &r.disk, Lobby: r.lobby, Files: FilesIn(r.dir), Limits: r.limits, Now: r.now,
		After:  func(_ time.Duration, work func()) { r.timers = append(r.timers, work) },
		Report: func(error) { r.faults.Add(1) },
	}))
}

func (r *fixture) enter() {
	r.class = must(r.school.Find(r.ticket.ID))
	r.teacher = must(r.class.AsTeacher(r.ticket.Token))
}

func (r *fixture) close() {
	r.school.Close()
	r.lobby.Close()
}

func (r *fixture) restart() {
	r.close()
	r.open()
	r.enter()
}

// restartUnchanged checks that nobody can tell.
func (r *fixture) restartUnchanged() {
	r.t.Helper()
	everything := func() string {
		views := []*View{r.wall()}
		for p := range r.class.current().present() {
			views = append(views, r.phone(p.number))
		}
		return string(must(json.Marshal(views)))
	}
	before := everything()
	r.restart()
	r.eventually(func() bool { return r.wall().League == nil || *r.wall().League.Working == 0 })
	if everything() != before {
		r.t.Errorf("a restart changed\n%s to\n%s", before, everything())
	}
}

func (r *fixture) join(name string) Ticket {
	ticket := must(r.class.Join(room.Applicant{Name: name, Address: "school", Device: name}, ""))
	r.tokens = append(r.tokens, ticket.Token)
	return ticket
}

func (r *fixture) pupil(number int) Pupil { return must(r.class.AsPupil(r.tokens[number-1])) }
func (r *fixture) phone(number int) *View { return must(r.pupil(number).View()) }
func (r *fixture) wall() *View            { return must(r.teacher.View()) }

// expect takes the id of a refusal, or none for success.
func (r *fixture) expect(id string, err error) {
	r.t.Helper()
	if err == nil && id != "" || err != nil && (words.Of(err).ID != id || err.Error() == "") {
		r.t.Fatalf("got %v, want %q", err, id)
	}
}

func (r *fixture) ok(errs ...error) {
	r.t.Helper()
	r.expect("", errors.Join(errs...))
}

func second[T any](_ T, err error) error { return err }

// throw types in one real die after another.
func (r *fixture) throw(faces ...model.Face) {
	r.t.Helper()
	for face := range slices.Chunk(faces, 1) {
		r.ok(r.teacher.Roll(r.wall().Shared.Rolls, face))
	}
}

func (r *fixture) hold(pupil int) error { return r.pupil(pupil).Hold(r.wall().Shared.Rolls) }

func (r *fixture) csv(activity int) string {
	_, content, err := r.teacher.Results(r.t.Context(), activity)
	r.ok(err)
	return string(content)
}

func (r *fixture) path(name string) string { return filepath.Join(r.dir, r.wall().Folder, name) }

// files are the class's by name, once all is filed.
func (r *fixture) files() map[string]string {
	r.class.export()
	files := map[string]string{}
	for _, path := range must(filepath.Glob(r.path("*"))) {
		content, _ := os.ReadFile(path)
		files[filepath.Base(path)] = string(content)
	}
	return files
}

func (r *fixture) game(id string) *lobby.State { return must(r.lobby.Peek(id)) }

// eventually waits for the background work. Its timeout is only ever used up by a test that fails.
func (r *fixture) eventually(holds func() bool) {
	r.t.Helper()
	for start := time.Now(); !holds(); time.Sleep(time.Millisecond) {
		if time.Since(start) > time.Minute {
			r.t.Fatalf("it never happened: %s", must(json.Marshal(r.wall())))
		}
	}
}

// wakes counts how often a token's watcher is woken from now on.
func (r *fixture) wakes(token room.Token) *atomic.Int64 {
	watcher, count := r.class.Watch(), new(atomic.Int64)
	r.t.Cleanup(watcher.Close)
	r.ok(watcher.Sit(token))
	watcher.Notify(func() { count.Add(1) })
	count.Store(0)
	return count
}

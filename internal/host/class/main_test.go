package class

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"go.uber.org/goleak"

	"pig/internal/host/classfiles"
	"pig/internal/host/lobby"
	"pig/internal/host/lobbydb"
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

// room is a school with one class, and a clock and timers that the test drives.
type room struct {
	t      testing.TB
	limits Limits
	disk   disk
	dir    string
	games  *lobbydb.DB
	ahead  atomic.Int64
	faults atomic.Int64
	timers []func()

	lobby   *lobby.Lobby
	school  *School
	class   *Class
	ticket  Ticket
	teacher Teacher
	tokens  []lobby.Token
}

func newRoom(t testing.TB, names ...string) *room {
	return newRoomWith(t, func(*Limits) {}, names...)
}

func newRoomWith(t testing.TB, change func(*Limits), names ...string) *room {
	r := &room{t: t, limits: DefaultLimits(), dir: t.TempDir()}
	r.disk.events, r.disk.classes = map[string][]Stored{}, map[string]Summary{}
	r.games = must(lobbydb.Open(t.TempDir(), nil, nil))
	t.Cleanup(func() { r.games.Close() })
	change(&r.limits)
	r.open()
	t.Cleanup(r.close)
	r.ticket = must(r.school.Create(lobby.Applicant{Address: "school"}))
	r.enter()
	for _, name := range names {
		r.join(name)
	}
	return r
}

func (r *room) now() time.Time {
	return time.Date(2026, 3, 9, 9, 0, 0, 0, time.UTC).Add(time.Duration(r.ahead.Load()))
}

func (r *room) wait(d time.Duration) { r.ahead.Add(int64(d)) }

func (r *room) open() {
	r.lobby = must(lobby.Open(lobby.Config{
		Storage: r.games, Limits: lobby.DefaultLimits(), Now: r.now,
		Archive:   func(*lobby.State) error { return nil },
		Unarchive: func(...string) error { return nil },
		After:     func(_ time.Duration, work func()) { go work() },
		Report:    func(err error) { r.t.Error(err) },
	}))
	r.school = must(Open(Config{
		Storage: &r.disk, Lobby: r.lobby, Files: classfiles.DataDir(r.dir), Limits: r.limits, Now: r.now,
		After:  func(_ time.Duration, work func()) { r.timers = append(r.timers, work) },
		Report: func(error) { r.faults.Add(1) },
	}))
}

func (r *room) enter() {
	r.class = must(r.school.Find(r.ticket.ID))
	r.teacher = must(r.class.AsTeacher(r.ticket.Token))
}

func (r *room) close() {
	r.school.Close()
	r.lobby.Close()
}

func (r *room) restart() {
	r.close()
	r.open()
	r.enter()
}

// restartUnchanged checks that nobody can tell.
func (r *room) restartUnchanged() {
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
	if r.eventually(func() bool { return r.wall().League == nil || *r.wall().League.Working == 0 }); everything() != before {
		r.t.Errorf("a restart changed\n%s to\n%s", before, everything())
	}
}

func (r *room) join(name string) Ticket {
	ticket := must(r.class.Join(lobby.Applicant{Name: name, Address: "school", Device: name}, ""))
	r.tokens = append(r.tokens, ticket.Token)
	return ticket
}

func (r *room) pupil(number int) Pupil { return must(r.class.AsPupil(r.tokens[number-1])) }
func (r *room) phone(number int) *View { return must(r.pupil(number).View()) }
func (r *room) wall() *View            { return must(r.teacher.View()) }

// expect takes the id of a refusal, or none for success.
func (r *room) expect(id string, err error) {
	r.t.Helper()
	if err == nil && id != "" || err != nil && (words.Of(err).ID != id || err.Error() == "") {
		r.t.Fatalf("got %v, want %q", err, id)
	}
}

func (r *room) ok(errs ...error) {
	r.t.Helper()
	r.expect("", errors.Join(errs...))
}

func second[T any](_ T, err error) error { return err }

// throw types in one real die after another.
func (r *room) throw(faces ...model.Face) {
	r.t.Helper()
	for face := range slices.Chunk(faces, 1) {
		r.ok(r.teacher.Roll(r.wall().Shared.Rolls, face))
	}
}

func (r *room) hold(pupil int) error { return r.pupil(pupil).Hold(r.wall().Shared.Rolls) }

func (r *room) csv(activity int) string {
	_, content, err := r.teacher.Results(r.t.Context(), activity)
	r.ok(err)
	return string(content)
}

func (r *room) path(name string) string { return filepath.Join(r.dir, r.wall().Folder, name) }

// files are the class's by name, once all is filed.
func (r *room) files() map[string]string {
	r.class.file()
	files := map[string]string{}
	for _, path := range must(filepath.Glob(r.path("*"))) {
		content, _ := os.ReadFile(path)
		files[filepath.Base(path)] = string(content)
	}
	return files
}

func (r *room) game(id string) *lobby.State { return must(r.lobby.Peek(id)) }

// eventually waits for the background work. Its patience is only ever used up by a test that fails.
func (r *room) eventually(holds func() bool) {
	r.t.Helper()
	for start := time.Now(); !holds(); time.Sleep(time.Millisecond) {
		if time.Since(start) > time.Minute {
			r.t.Fatalf("it never happened: %s", must(json.Marshal(r.wall())))
		}
	}
}

// wakes counts how often a token's watcher is woken from now on.
func (r *room) wakes(token lobby.Token) *atomic.Int64 {
	watcher, count := r.class.Watch(), new(atomic.Int64)
	r.t.Cleanup(watcher.Close)
	r.ok(watcher.Sit(token))
	watcher.Notify(func() { count.Add(1) })
	count.Store(0)
	return count
}

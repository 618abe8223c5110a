package class

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"pig/internal/host/lobby"
	"pig/internal/host/room"
	"pig/model"
)

// playOneRound is a whole activity, in which the first pupil banks points.
func (r *fixture) playOneRound(faces ...model.Face) {
	r.t.Helper()
	r.ok(r.teacher.StartShared(SharedSetup{Rounds: 1, RealDice: true}))
	r.throw(faces...)
	r.ok(r.hold(1), r.teacher.Stop())
}

func (r *fixture) awaitRest() {
	r.t.Helper()
	for start := time.Now(); r.class.whyGone() == nil; r.class.tick(true) {
		if time.Since(start) > time.Minute {
			r.t.Fatal("the class never rested")
		}
	}
}

func TestAClassLeavesMemoryAndGoesOnYearsLater(t *testing.T) {
	r := newFixtureWith(t, func(l *Limits) { l.AllPupils = 2 }, "Ada", "Bo")
	r.playOneRound(6)
	r.ok(r.teacher.StartPairs(PairsSetup{Goal: 20, Computer: "easy"}), r.teacher.SetPaused(true))
	game := r.wall().Pairs.Games[0].ID
	r.awaitRest()
	r.expect("refusal.try_again", r.teacher.Stop())
	other := must(r.school.Find(must(r.school.Create(room.Applicant{})).ID))
	r.ok(second(other.Join(room.Applicant{Name: "Cy"}, ""))) // an unloaded class counts towards no limit

	r.close()
	r.wait(1000 * 24 * time.Hour)
	r.open()
	if len(r.school.all()) > 0 {
		t.Error("a class was read at the start")
	}
	r.expect("refusal.paused", second(r.lobby.Roll(game, r.tokens[0], 0)))
	r.enter()
	r.ok(r.teacher.SetPaused(false))
	r.playRound()
	if first := must(r.teacher.ViewOf(1)); first.Shared.Results.Pupils[0].Score != 6 || r.wall().Pairs.Standings[0].Wins != 1 || first.Day != "2026-03-09" {
		t.Errorf("got %+v", first)
	}
	r.expect("class.no_results", second(r.teacher.ViewOf(3)))
}

func TestAWatchedClassNeverRestsAndFewOthersStayInMemory(t *testing.T) {
	r := newFixture(t, "Ada")
	r.wakes(r.tokens[0])
	r.ok(r.teacher.End())
	for range 2 * maxIdle {
		ticket := must(r.school.Create(room.Applicant{}))
		r.ok(must(must(r.school.Find(ticket.ID)).AsTeacher(ticket.Token)).End())
	}
	if kept := len(r.school.all()); kept > maxIdle+2 {
		t.Errorf("%d classes are in memory", kept)
	}
	for range 2 * ticksToUnload {
		r.class.tick(false)
	}
	r.ok(r.class.whyGone())
}

func TestTheHostsTokenAndTheTeachersBothLast(t *testing.T) {
	r := newFixture(t, "Ada")
	idle := r.class.TeacherTicket().Token
	r.restart()
	r.ok(second(r.class.AsTeacher(idle)))
	other := must(r.school.Find(must(r.school.Create(room.Applicant{})).ID))
	r.expect("class.teacher_only", second(other.AsTeacher(idle)))
}

func TestALessonIsFiledUnderTheDayOnWhichItWasTaught(t *testing.T) {
	r := newFixture(t)
	r.ok(r.teacher.StartShared(SharedSetup{Rounds: 1}))
	r.restart()
	r.wait(3 * 24 * time.Hour)
	r.join("Ada")
	r.playOneRound(6)
	r.wait(7 * 24 * time.Hour)
	r.playOneRound(5)
	if files, folders := r.files(), must(os.ReadDir(r.dir+"/classes")); len(files) != 3 || len(folders) != 1 || folders[0].Name() != "2026-03-12-"+r.ticket.ID {
		t.Errorf("filed %q in %v", files, folders)
	}
}

func TestAFileThatTheTeacherHasChangedIsNeverWrittenAgain(t *testing.T) {
	r := newFixture(t, "Ada")
	r.playOneRound(6)
	r.playOneRound(5)
	marked := r.files()["1-shared.csv"] + "with marks"
	r.ok(os.WriteFile(r.path("1-shared.csv"), []byte(marked), 0o600))
	r.restart()
	if files := r.files(); len(files) != 2 {
		t.Errorf("with nothing new, there are %q", files)
	}
	for _, name := range []string{"Eve", "Ida"} {
		r.ok(r.teacher.Rename(1, name))
		if got := r.files(); !maps.Equal(got, map[string]string{"1-shared.csv": marked, "1-shared-2.csv": r.csv(1), "2-shared.csv": r.csv(2)}) {
			t.Errorf("got %q", got)
		}
		r.restart()
	}
}

func TestACrashBetweenANoteAndItsFileMakesNoCopy(t *testing.T) {
	r := newFixture(t, "Ada")
	r.playOneRound(6)
	old, path := r.files()["1-shared.csv"], r.path("1-shared.csv")
	r.ok(r.teacher.Rename(1, "Eve"))
	r.close()
	r.ok(os.WriteFile(path, []byte(old), 0o600), r.disk.Save(r.class.current().summary(), nil)) // which is not settled
	r.open()
	r.enter()
	if got := r.files(); len(got) != 1 || got["1-shared.csv"] != r.csv(1) {
		t.Errorf("got %q", got)
	}
}

func TestAFileThatCannotBeWrittenHoldsUpNoOtherAndComesLater(t *testing.T) {
	r := newFixture(t, "Ada")
	blocked := r.path("1-shared.csv")
	r.ok(os.MkdirAll(blocked, 0o700))
	r.playOneRound(6)
	r.playOneRound(5)
	if r.files()["2-shared.csv"] != r.csv(2) || r.faults.Load() == 0 || r.class.unload() {
		t.Errorf("got %q", r.files())
	}
	r.close()
	r.ok(os.Remove(blocked))
	r.open()
	r.eventually(func() bool { _, err := os.Stat(blocked); return err == nil })
}

func TestADamagedClassIsKeptUpToTheDamageAndLeavesItsFilesAlone(t *testing.T) {
	for name, spoil := range map[string]func(events []Stored, at int) []Stored{
		"a gap":        func(events []Stored, at int) []Stored { return slices.Delete(events, at, at+1) },
		"a lost end":   func(events []Stored, at int) []Stored { return events[:at] },
		"no such kind": func(events []Stored, at int) []Stored { events[at].Kind = "dance"; return events },
		"bad JSON":     func(events []Stored, at int) []Stored { events[at].JSON = "{"; return events },
		"no such face": func(events []Stored, at int) []Stored { events[at].JSON = `{"faces":[9]}`; return events },
	} {
		r := newFixture(t, "Ada")
		r.ok(r.teacher.StartShared(SharedSetup{Rounds: 2, RealDice: true}))
		for _, face := range []model.Face{4, 5} {
			r.throw(face)
			r.ok(r.hold(1))
		}
		filed, version, id := r.files()["1-shared.csv"], r.wall().Version, r.ticket.ID
		r.close()
		r.disk.events[id] = spoil(r.disk.events[id], slices.IndexFunc(r.disk.events[id], func(e Stored) bool { return e.JSON == `{"faces":[5]}` }))
		left := slices.Clone(r.disk.events[id])
		r.open()
		r.enter()
		if wall := r.wall(); !wall.Damaged || wall.Pupils[0].Score != 4 || wall.Version <= version || r.faults.Load() != 1 || len(r.files()) != 1 {
			t.Errorf("%s: the wall has %+v, and the files are %q", name, wall, r.files())
		}
		r.throw(2)
		r.ok(r.hold(1))
		r.restartUnchanged()
		if got := r.files(); got["1-shared.csv"] != filed || !strings.Contains(got["1-shared-2.csv"], "Ada,6") || r.faults.Load() != 1 {
			t.Errorf("%s: the files are %q", name, got)
		}
		if !slices.Equal(must(r.disk.Events(id))[:len(left)], left) {
			t.Errorf("%s: the damaged events were not kept", name)
		}
	}
}

func TestABadNoteOfAFileCostsNothing(t *testing.T) {
	r := newFixture(t, "Ada")
	r.playOneRound(6)
	r.files()
	r.playOneRound(5)
	r.close()
	for i, e := range r.disk.events[r.ticket.ID] {
		if e.Kind == "filed" {
			r.disk.events[r.ticket.ID][i].JSON = `{"checksum":"`
		}
	}
	r.open()
	r.enter()
	if wall := r.wall(); wall.Damaged || wall.Pupils[0].Score != 5 || len(r.files()) != 2 {
		t.Errorf("the wall has %+v, and the files are %q", wall, r.files())
	}
}

func TestAClassInMemoryMakesGoodWhatTheStorageLoses(t *testing.T) {
	r := newFixture(t, "Ada")
	r.playOneRound(6)
	r.ok(r.disk.change(func() { r.disk.events[r.ticket.ID] = nil }))
	r.disk.losses.Add(1)
	r.restartUnchanged()
}

func TestAClassWithoutItsBeginningSaysSoAndCanBeDeleted(t *testing.T) {
	r := newFixture(t, "Ada")
	r.close()
	r.disk.events[r.ticket.ID] = r.disk.events[r.ticket.ID][1:]
	r.open()
	r.expect("class.damaged", second(r.school.Find(r.ticket.ID)))
	r.ok(second(r.school.Delete(strings.ToLower(r.ticket.ID))))
	r.expect("class.gone", second(r.school.Find(r.ticket.ID)))
}

func TestDeletingAClassLeavesOnlyTheFilesThatTheTeacherChanged(t *testing.T) {
	for _, changed := range []bool{false, true} {
		r := newFixture(t, "Ada", "Bo")
		r.playOneRound(6)
		r.ok(r.teacher.StartPairs(PairsSetup{Goal: 20, Computer: "easy"}))
		r.files()
		folder, watcher, want := r.wall().Folder, r.class.Watch(), "[] "
		if changed {
			r.ok(os.WriteFile(r.path("1-shared.csv"), []byte("marks"), 0o600))
			want = "[- 1-shared.csv] " + folder
		}
		kept := must(r.teacher.Delete())
		left, _ := os.ReadDir(r.dir + "/" + folder)
		if got := fmt.Sprint(left, " ", kept); got != want || must(r.games.Count()) > 0 || must(r.disk.Events(r.ticket.ID)) != nil || must(r.school.List()) != nil {
			t.Errorf("got %q, want %q", got, want)
		}
		r.expect("class.gone", second(watcher.View()))
		r.expect("class.gone", second(r.school.Find(r.ticket.ID)))
	}
}

func TestADamagedClassTakesALostResultFromTheLobby(t *testing.T) {
	r := newFixture(t, "Ada", "Bo")
	r.ok(r.teacher.StartPairs(PairsSetup{Goal: 20, Computer: "easy"}))
	r.ok(r.teacher.Settle(r.phone(1).You.Match.Game, 1))
	r.close()
	r.disk.events[r.ticket.ID] = slices.DeleteFunc(r.disk.events[r.ticket.ID], func(e Stored) bool { return e.Kind == "decided" })
	r.open()
	r.enter()
	if you := r.phone(1).You; you.Record.Wins != 1 || r.game(you.Match.Game).Status != lobby.Over {
		t.Errorf("got %+v", you.OwnPairs)
	}
}

func TestAFileThatTheTeacherHasMovedAwayDoesNotComeBack(t *testing.T) {
	r := newFixture(t, "Ada")
	r.playOneRound(6)
	r.files()
	r.ok(os.Remove(r.path("1-shared.csv")))
	r.restart()
	r.playOneRound(5)
	if got := r.files(); len(got) != 1 || got["2-shared.csv"] == "" {
		t.Errorf("got %q", got)
	}
}

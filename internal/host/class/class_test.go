package class

import (
	"slices"
	"strings"
	"testing"
	"time"

	"pig/internal/host/room"
	"pig/model"
)

func names(view *View) (all []string) {
	for _, pupil := range view.Pupils {
		all = append(all, pupil.Name)
	}
	return all
}

func TestEqualNamesAreToldApartWithinTheLimit(t *testing.T) {
	r := newFixtureWith(t, func(l *Limits) { l.Name = 6 }, "Ada", " ADA ", "Ada 3", "Ada", "Åsa-Li", "åsa-li", "Bo")
	r.ok(r.teacher.Rename(7, "ada"), r.teacher.Rename(1, "AdA"))
	if got, want := names(r.wall()), []string{"AdA", "ADA 2", "Ada 3", "Ada 4", "Åsa-Li", "åsa- 2", "ada 5"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	r.expect("class.no_pupil", r.teacher.Rename(8, "Cy"))
	r.expect("name.needed", r.teacher.Rename(1, ""))
	r.restartUnchanged()
}

func TestARetryGivesTheSameTicketEvenBehindAClosedDoor(t *testing.T) {
	r := newFixture(t)
	ada, teacher := room.Applicant{Name: "Ada", Key: "k"}, room.Applicant{Key: "k"}
	joined, created := must(r.class.Join(ada, "")), must(r.school.Create(teacher))
	r.expect("class.already_joined", second(r.class.Join(room.Applicant{Name: "Ada"}, joined.Token)))
	r.ok(r.teacher.SetDoor(false))
	r.restart()
	if must(r.class.Join(ada, "")) != joined || must(r.school.Create(teacher)) != created {
		t.Error("a retry gave another ticket")
	}
	r.expect("refusal.key_reused", second(r.class.Join(room.Applicant{Name: "Bo", Key: "k"}, "")))
	r.expect("class.door_closed", second(r.class.Join(room.Applicant{Name: "Bo"}, "")))
	r.ok(r.teacher.SetDoor(true), r.teacher.Remove(1))
	r.expect("class.removed", second(r.class.Join(ada, "")))
	r.expect("class.removed", second(r.class.Visit(joined.Token)))
	r.ok(second(r.class.Join(room.Applicant{Name: "Ada"}, joined.Token)))
	for _, event := range r.disk.events[r.ticket.ID] {
		if strings.Contains(event.JSON, string(joined.Token)) || strings.Contains(event.JSON, string(r.ticket.Token)) {
			t.Errorf("a token is stored in %s", event.JSON)
		}
	}
}

func TestACodeIsTakenAsItIsTyped(t *testing.T) {
	r := newFixture(t)
	id := r.ticket.ID
	for _, typed := range []string{
		strings.ToLower(id), "class " + id[:2] + " " + id[2:] + ".", "http://192.168.1.20:8080/c/" + id, "pig.local/class/" + id + "?x",
		strings.NewReplacer("V", "U", "D", "O", "4", "A", "7", "Z", "9", "g").Replace(id),
	} {
		if found, err := r.school.Find(typed); found != r.class {
			t.Errorf("%q: %v", typed, err)
		}
	}
	r.expect("class.did_you_mean", second(r.school.Find(id[1:])))
	r.expect("class.unknown", second(r.school.Find("")))
}

func TestLimitsAreFairToOtherAddresses(t *testing.T) {
	r := newFixtureWith(t, func(l *Limits) {
		l.Classes, l.AddressClasses, l.Pupils, l.AddressPupils, l.Joins, l.Activities, l.Stored = 2, 1, 3, 2, 4, 1, 3
	}, "Ada", "Bo")
	from := func(address string) room.Applicant { return room.Applicant{Name: "Cy", Address: address} }
	r.expect("class.address_pupils_full", second(r.class.Join(from("school"), "")))
	r.ok(second(r.class.Join(from("home"), "")))
	r.expect("class.full", second(r.class.Join(from("bus"), "")))
	r.ok(r.teacher.Remove(1), second(r.class.Join(from("bus"), "")), r.teacher.Remove(2))
	r.expect("class.full", second(r.class.Join(from("bus"), "")))
	r.ok(r.teacher.StartShared(SharedSetup{Rounds: 1}))
	r.expect("class.too_many_activities", r.teacher.StartLeague(100, model.Classic))

	r.expect("class.address_classes_full", second(r.school.Create(from("school"))))
	empty := must(r.school.Create(from("home")))
	r.expect("class.classes_full", second(r.school.Create(from("bus"))))
	r.ok(must(must(r.school.Find(empty.ID)).AsTeacher(empty.Token)).End(), second(r.school.Create(from("bus"))), r.teacher.End())
	r.expect("class.stored_full", second(r.school.Create(from("school"))))
	r.ok(second(r.school.Delete(r.ticket.ID)), second(r.school.Create(from("school"))))
}

func TestWhatCannotBeStoredHasNotHappened(t *testing.T) {
	r := newFixtureWith(t, func(l *Limits) { l.AllPupils = 2 }, "Ada")
	r.ok(r.teacher.StartShared(SharedSetup{Rounds: 2, RealDice: true}))
	r.throw(4)
	r.disk.full.Store(true)
	r.expect("refusal.unsaved", r.hold(1))
	r.expect("refusal.unsaved", r.teacher.Roll(1, []model.Face{1}))
	r.expect("refusal.unsaved", second(r.class.Join(room.Applicant{Name: "Bo"}, "")))
	r.expect("refusal.unsaved", r.teacher.StartPairs(PairsSetup{Goal: 100, Computer: "easy"}))
	r.expect("refusal.unsaved", r.teacher.End())
	r.disk.full.Store(false)
	if games := must(r.games.Load()); len(games) > 0 || r.faults.Load() == 0 {
		t.Errorf("%d games were left, and %d faults reported", len(games), r.faults.Load())
	}
	r.ok(r.hold(1))
	if r.join("Bo").Pupil != 2 || r.phone(1).You.Score != 4 {
		t.Errorf("got %+v", r.wall().Pupils)
	}
	r.restartUnchanged()
	r.expect("class.pupils_full", second(r.class.Join(room.Applicant{Name: "Cy"}, "")))
}

func TestTheTeacherHearsWhoIsAway(t *testing.T) {
	r := newFixture(t, "Socket", "Asks", "Left")
	r.wakes(r.tokens[0])
	wall := r.wakes(r.ticket.Token)
	r.wait(room.RequestGrace - time.Second)
	r.pupil(2)
	r.wait(time.Second)
	r.class.refreshPresence()
	if woken, pupils := wall.Load(), r.wall().Pupils; woken == 0 || pupils[0].Away || pupils[1].Away || !pupils[2].Away {
		t.Errorf("woken %d times for %+v", woken, pupils)
	}
}

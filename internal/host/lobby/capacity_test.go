package lobby

import (
	"fmt"
	"slices"
	"testing"

	"pig/internal/host/room"
)

// runAway creates games until it is refused, or has made most.
func (r *fixture) runAway(address string, most int, name func(int) string) (made int) {
	for ; made < most; made++ {
		if _, err := r.createAs(name(made), address, 100); err != nil {
			break
		}
	}
	return made
}

func oneName(int) string { return "Bot" }

func TestARunawayProgramStopsOnlyItselfAlsoAfterARestart(t *testing.T) {
	r := newFixture(func(l *Limits) { l.Games = 2000 })
	made := r.runAway("school", 2000, oneName)
	r.restart()
	r.wait(room.RequestGrace)
	if more := r.runAway("school", 2000, oneName); made != 1000 || more != 0 {
		t.Errorf("it made %d, and then %d", made, more)
	}
	r.runAway("home", 2000, oneName)
	for _, address := range []string{"school", "elsewhere"} {
		if _, err := r.createAs("Pink", address, 100); err != nil || r.openGames() != 2000 || len(r.stored) != 2000 {
			t.Errorf("a person at %s got %v, with %d games", address, err, len(r.stored))
		}
	}
}

func TestPeoplesGamesAreTheLastToGiveWay(t *testing.T) {
	r := newFixture(func(l *Limits) { l.Games = 2 * floodSize })
	watched, left, played := r.create(100), r.create(100), r.start(100)
	elsewhere := must(r.createAs("Jade", "elsewhere", 100))
	watched.sit(0)
	left.sit(0).Close()
	must(played.play((*Lobby).Roll))
	r.wait(room.RequestGrace)
	first := must(r.createAs("Bot", "here", 100))
	r.runAway("here", 5*floodSize, func(n int) string { return fmt.Sprint("Bot ", n) })
	if _, err := r.Look(first.id, ""); codeOf(err) != "gone.displaced" || len(r.stored) != 2*floodSize {
		t.Errorf("got %v, with %d games", err, len(r.stored))
	}
	if !watched.exists() || !left.exists() || !played.exists() || !elsewhere.exists() {
		t.Error("a person's game gave way")
	}
}

func TestACrowdOfUnattendedGamesGoesLastAndEachIsListedOnce(t *testing.T) {
	for _, newestFirst := range []bool{false, true} {
		r := newFixture()
		r.runAway("here", maxUnattendedInPlace, oneName)
		person := r.create(100)
		person.sit(0)
		r.runAway("here", maxUnattendedInPlace, oneName)
		query := Query{NewestFirst: newestFirst, Limit: 7}
		if page := must(r.List(query)); page.Games[0].ID() != person.id || page.Unattended != 2*maxUnattendedInPlace || page.Waiting != page.Total {
			t.Errorf("got %+v", page)
		}
		var numbers []int64
		for more := true; more; more = query.After != "" {
			page := must(r.List(query))
			for _, state := range page.Games {
				numbers = append(numbers, state.saved.Number)
				must(0, r.Remove(state.ID())) // so the crowd melts away meanwhile
			}
			query.After = page.Next
		}
		if newestFirst {
			slices.Reverse(numbers[1:])
		}
		if len(numbers) != 2*maxUnattendedInPlace+1 || !slices.IsSorted(numbers[1:]) {
			t.Errorf("listed %v", numbers)
		}
	}
}

func TestRemovingManyGamesSparesResults(t *testing.T) {
	r := newFixture()
	over, playing, waiting := r.finish(), r.start(100), r.create(100)
	watcher := must(r.Watch(playing.id))
	if n := must(r.RemoveAll(Named("TEAL"))); n != 1 || codeOf(watcher.Why()) != "gone.removed" || !waiting.exists() {
		t.Errorf("removed %d by name", n)
	}
	if n := must(r.RemoveAll(Named(" "))) + must(r.RemoveAll(From("there"))); n != 0 {
		t.Errorf("removed %d of nobody's", n)
	}
	if n := must(r.RemoveAll(Everything)); n != 1 || !over.exists() || len(r.stored) != 1 || r.openGames() != 0 {
		t.Errorf("removed %d, and left %v", n, r.stored)
	}
}

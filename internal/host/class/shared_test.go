package class

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"pig/model"
)

func TestVerifiableDiceComeFromTheSeedThatIsShownAtTheEnd(t *testing.T) {
	r := newFixture(t)
	r.ok(r.teacher.StartShared(SharedSetup{Rounds: 3, Variant: model.TwoDice}))
	r.expect("class.nobody", r.teacher.Roll(0, nil))
	r.join("Ada")
	r.expect("class.faces_unwanted", r.teacher.Roll(0, []model.Face{6, 6}))
	var faces []model.Face
	hash := r.phone(1).Shared.DiceHash
	for view := r.wall().Shared; !view.Over; {
		if view.DiceSeed != "" {
			t.Fatal("the seed shows during play")
		}
		r.ok(r.teacher.Roll(view.Rolls, nil))
		view = r.wall().Shared
		faces = append(faces, view.Throws[len(view.Throws)-1]...)
	}
	r.restartUnchanged()
	seed := r.phone(1).Shared.DiceSeed
	for i, face := range faces {
		if seed.Face(i+1, 6) != face || seed.Hash() != hash {
			t.Fatalf("%v are not the dice of %s", faces, seed)
		}
	}
}

func TestAHallsHoldsShareCommitsAndWakeNoOtherPhone(t *testing.T) {
	const holders = 50
	r := newFixture(t, strings.Fields(strings.Repeat("Sam ", holders+1))...)
	r.ok(r.teacher.StartShared(SharedSetup{Rounds: 1, RealDice: true}))
	r.throw(5)
	r.class.export()
	holder, stander, before := r.wakes(r.tokens[0]), r.wakes(r.tokens[holders]), r.disk.commits
	r.class.commitLock <- struct{}{}
	var holds sync.WaitGroup
	for pupil := 1; pupil <= holders; pupil++ {
		holds.Go(func() {
			if err := r.pupil(pupil).Hold(1); err != nil {
				t.Error(err)
			}
		})
	}
	r.eventually(func() bool {
		r.class.mu.Lock()
		defer r.class.mu.Unlock()
		return len(r.class.queue) >= holders
	})
	<-r.class.commitLock
	holds.Wait()
	r.school.Close()
	// One more commit notes the file of results.
	if commits := r.disk.commits - before; commits > 2 || holder.Load() != 1 || stander.Load() != 0 || *r.wall().Shared.Standing != 1 {
		t.Errorf("%d commits woke phones %d and %d times", commits, holder.Load(), stander.Load())
	}
}

func TestACountdownTakesHoldsAndThenThrows(t *testing.T) {
	r := newFixture(t, "Ada", "Bo")
	r.ok(r.teacher.StartShared(SharedSetup{Rounds: 20}))
	for r.wall().Shared.TurnTotal == 0 {
		r.ok(r.teacher.Roll(r.wall().Shared.Rolls, nil))
	}
	rolls, phone := r.wall().Shared.Rolls, r.wakes(r.tokens[1])
	r.ok(r.teacher.CountDown(rolls, 3))
	r.expect("class.stale", r.teacher.CountDown(rolls, 3))
	r.wait(time.Second)
	if left := r.phone(2).Shared.ThrowIn; phone.Load() != 1 || *left != 2000 {
		t.Errorf("woken %d times, with %d ms left", phone.Load(), *left)
	}
	r.ok(r.hold(1))
	r.timers[0]()
	r.eventually(func() bool { return r.wall().Shared.Rolls == rolls+1 })
	if r.phone(1).You.Score == 0 || r.phone(1).Shared.ThrowIn != nil {
		t.Errorf("got %+v", r.phone(1).Shared)
	}
}

func TestACountdownThatIsCalledOffThrowsNothing(t *testing.T) {
	for name, callOff := range map[string]func(*fixture){
		"wait":     func(r *fixture) { r.ok(r.teacher.Wait()) },
		"pause":    func(r *fixture) { r.ok(r.teacher.SetPaused(true), r.teacher.SetPaused(false)) },
		"throw":    func(r *fixture) { r.throw(2) },
		"all sit":  func(r *fixture) { r.ok(r.hold(1)) },
		"restart":  func(r *fixture) { r.restart() },
		"new game": func(r *fixture) { r.ok(r.teacher.StartShared(SharedSetup{Rounds: 2})) },
	} {
		r := newFixture(t, "Ada")
		r.ok(r.teacher.StartShared(SharedSetup{Rounds: 2, RealDice: true}))
		r.throw(4)
		r.ok(r.teacher.CountDown(1, 3))
		began := r.wall().Version
		callOff(r)
		before := r.wall()
		r.class.finishCountdown(began)
		if before.Shared.ThrowIn != nil || r.wall().Version != before.Version {
			t.Errorf("%s: the countdown went on", name)
		}
	}
}

func TestNobodyHoldsWhileRealDiceAreThrownOrTheClassIsPaused(t *testing.T) {
	r := newFixtureWith(t, func(l *Limits) { l.Throws = 2 }, "Ada")
	r.ok(r.teacher.StartShared(SharedSetup{Rounds: 2, RealDice: true}))
	r.throw(4)
	r.ok(r.teacher.CountDown(1, 3))
	r.class.finishCountdown(r.wall().Version)
	r.restartUnchanged()
	r.expect("class.holds_closed", r.hold(1))
	r.throw(5)
	r.ok(r.teacher.SetPaused(true))
	r.expect("class.paused", r.hold(1))
	r.expect("class.paused", r.teacher.Roll(2, []model.Face{2}))
	paused := r.phone(1).You.MayHold
	r.ok(r.teacher.SetPaused(false))
	if paused || !r.phone(1).You.MayHold {
		t.Error("the phone's button does not follow the pause")
	}
	r.expect("class.too_many_throws", r.teacher.Roll(2, []model.Face{2}))
	r.ok(r.hold(1))
}

func TestTheResultsPutEachPupilOnTheCurve(t *testing.T) {
	r := newFixture(t, "Ada", "Bo")
	r.ok(r.teacher.StartShared(SharedSetup{Rounds: 2, RealDice: true}))
	r.throw(6, 6)
	r.join("Late")
	r.expect("shared.sitting", r.hold(3))
	r.ok(r.hold(1))
	r.throw(6, 1, 5, 5)
	r.ok(r.hold(1), r.hold(3))
	r.throw(2)
	r.ok(r.hold(2))
	r.join("Too late")
	r.restartUnchanged()

	results := r.wall().Shared.Results
	var got []string
	for _, p := range results.Pupils {
		got = append(got, fmt.Sprint(p.Name, " ", p.Place, p.Score, p.Rounds, p.PerRound, p.Holds, *p.HoldAt))
		if own := r.phone(p.Pupil).You; *own.Place != p.Place || *own.Habit.Expected != results.Curve[*p.HoldAt-1].Expected {
			t.Errorf("%s's phone has %+v", p.Name, own.Habit)
		}
	}
	if want := []string{"Ada 1 22 2 11 2 10", "Bo 2 12 2 6 1 12", "Late 3 10 1 10 1 10"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	at20 := results.Curve[19]
	if fmt.Sprint(results.Best, results.BestToday, results.Faces.Counts, at20.Today, at20.CutShort) != "[20 21] [11 12] [1 1 0 0 2 3] 12 1" ||
		math.Abs(at20.Expected-8.1417948937) > 1e-10 {
		t.Errorf("got %+v", results)
	}
}

func TestTheResultsAreOfTheRoundsAndHoldsThatWerePlayed(t *testing.T) {
	r := newFixture(t, "Ada", "Bo")
	r.ok(r.teacher.StartShared(SharedSetup{Rounds: 5, Variant: model.TwoDice, RealDice: true}))
	throw := func(faces ...model.Face) { r.ok(r.teacher.Roll(r.wall().Shared.Rolls, faces)) }
	for range 5 {
		throw(2, 4)
		r.ok(r.hold(1))
		throw(6, 6)
		throw(1, 3)
	}
	results := r.wall().Shared.Results
	ada, bo := results.Pupils[0], results.Pupils[1]
	if *ada.HoldAt != 6 || *ada.ExpectedPerRound != results.Curve[5].ExpectedPerRound || bo.HoldAt != nil || bo.ExpectedPerRound != nil {
		t.Errorf("got %+v and %+v", ada, bo)
	}
	if got := fmt.Sprintf("%v %v %.10f", results.Best, results.BestForRounds, results.Curve[16].ExpectedPerRound); got != "[19] [17] 7.2320955748" {
		t.Errorf("got %s", got)
	}
}

func TestTheBestTodayIsAmongTheTotalsWhoseScoreIsKnown(t *testing.T) {
	r := newFixture(t, "Ada")
	r.ok(r.teacher.StartShared(SharedSetup{Rounds: 3, RealDice: true}))
	r.throw(4)
	r.ok(r.hold(1))
	r.throw(2, 2, 6, 6, 1, 3)
	r.ok(r.teacher.Stop())
	if results := r.wall().Shared.Results; !slices.Equal(results.BestToday, []int{3}) || results.Pupils[0].Rounds != 2 {
		t.Errorf("got %v, and %+v", results.BestToday, results.Pupils[0])
	}
}

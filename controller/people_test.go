package controller_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"pig/controller"
	"pig/internal/desktop/settings"
	"pig/internal/history"
	"pig/internal/learn"
	"pig/model"
)

func (f *fixture) people() (people []controller.Person) {
	f.People.List(func(found []controller.Person) { people = found })
	f.Clock.Advance(0)
	return people
}

func (f *fixture) addDad() controller.Person {
	f.t.Helper()
	person, err := f.People.Add("Dad", f.People.FreePig())
	if err != nil {
		f.t.Fatal(err)
	}
	return person
}

func (f *fixture) change(from, to string) (err error) {
	f.People.Change(from, to, 5, func(fault error) { err = fault })
	f.Clock.Advance(0)
	return err
}

func TestEveryNameInHistoryIsAPlayerWithAPigOfTheirOwn(t *testing.T) {
	f := newFixture(t)
	for _, name := range []string{"kim", "Player 2", "Sam", "Kim", "Player 1"} {
		f.playedBefore(name, "hold-at-20", "6H")
	}
	var got []string
	for _, person := range f.launch(settings.Launch{}).people() {
		got = append(got, fmt.Sprintf("%s: pig %d, %d games", person.Name, person.Pig, person.Games))
	}
	if want := "Kim: pig 1, 2 games; Sam: pig 2, 1 games; You: pig 0, 1 games"; strings.Join(got, "; ") != want {
		t.Errorf("got %q", got)
	}
}

func TestASecondPersonGetsANewGameAndTheFirstTheirOwnBack(t *testing.T) {
	f := newFixture(t).resume("keep-pace", 50, "1 4H")
	left, _ := f.Play.Game().Summary()
	atTable := history.Summary{Players: model.Players{{Name: "Pink"}, {Name: "Player 2"}}, Result: model.Result{Over: true}}
	f.Overview = []history.Summary{atTable, left}
	f.People.Choose(f.addDad())
	if game := f.Play.Game(); names(game) != "Dad, Teal" || len(game.Moves) > 0 || game.Rules.Goal != 50 || f.Stored.Me != "Dad" || names(f.Games[f.Interrupted]) != "Pink, Teal" {
		t.Fatalf("got %+v, as %q", game, f.Stored.Me)
	}
	f.People.Choose(f.people()[1])
	f.Clock.Advance(0)
	f.expectMoves("14H")
	if f.People.Me() != "Pink" {
		t.Errorf("%s is playing", f.People.Me())
	}
}

func TestARenameKeepsTheGameOnTheBoardAndTheSeatAtTheTable(t *testing.T) {
	f := newFixture(t)
	f.Stored.Me, f.Stored.Names = "Pink", settings.Names{"Mum", "pink"}
	f.playedBefore("Pink", "hold-at-20", "6H")
	f.resume("hold-at-20", 100, "1 4H")
	if err := f.change("Pink", " Rose "); err != nil {
		t.Fatal(err)
	}
	f.expectMoves("14H")
	if people := f.people(); names(f.Games[f.Interrupted]) != "Rose, Teal" || f.Stored.Me != "Rose" || f.Stored.Names != (settings.Names{"Mum", "Rose"}) ||
		len(people) != 1 || people[0].Profile != (history.Profile{Name: "Rose", Pig: 5}) || people[0].Games != 1 || f.Play.Tally().Wins[0] != 1 {
		t.Errorf("stored %+v; the people are %+v", f.Stored, people)
	}
}

func TestANameThatCannotBeHadChangesNoName(t *testing.T) {
	f := newFixture(t).resume("hold-at-20", 100, "1 4H")
	f.addDad()
	f.RenameFault = errors.New("disk full")
	for typed, cause := range map[string]string{
		"dad": "already a player called Dad", " ": "needed", "you": "itself", "Player 3": "itself", "computer": "itself", strings.Repeat("x", 41): "40", "Rose": "disk full",
	} {
		if err := f.change("Pink", typed); err == nil || !strings.Contains(err.Error(), cause) || f.People.Me() != "Pink" {
			t.Errorf("%q: %v, and %s is playing", typed, err, f.People.Me())
		}
	}
}

func TestTwoNamesBecomeOneUnlessTheyHaveSharedAGame(t *testing.T) {
	f := newFixture(t)
	f.Known = []history.Profile{{Name: "Dad", Pig: 3, Lessons: 1}, {Name: "Pink", Pig: 1, Lessons: 2}, {Name: "Mum", Pig: 2}}
	f.Overview = []history.Summary{{Players: model.Players{{Name: "Mum"}, {Name: "Pink"}}}}
	f.resume("hold-at-20", 100, "1 4H")
	var faults []error
	for _, to := range []string{"Mum", "Dad"} {
		f.People.Join("Pink", to, func(err error) { faults = append(faults, err) })
		f.Clock.Advance(0)
	}
	if !strings.Contains(fmt.Sprint(faults[0]), "same game") || faults[1] != nil {
		t.Errorf("got %v", faults)
	}
	if people := f.people(); len(people) != 2 || people[0].Profile != (history.Profile{Name: "Dad", Pig: 3, Lessons: 3}) || people[0].Games != 1 || f.People.Me() != "Dad" {
		t.Errorf("%s plays, among %+v", f.People.Me(), people)
	}
}

func TestNewPlayersAreShownThePigsThatTheyThenGet(t *testing.T) {
	f := newFixture(t).launch(settings.Launch{})
	table, typed, known := settings.Default().Setup.WithStrategies(friend, friend), settings.Names{"Mum", "Dad"}, len(f.Known)
	shown, _ := f.People.Meeting(table.Players(typed)).Profile("Dad")
	if _, found := f.People.Profile("Dad"); found || len(f.Known) != known {
		t.Fatalf("a look has stored %v", f.Known)
	}
	err := f.Play.NewGame(table, typed)
	if got, found := f.People.Profile("Dad"); err != nil || !found || got != shown {
		t.Errorf("shown %+v, got %+v: %v", shown, got, err)
	}
}

func TestSeatingMumChangesNeitherWhoIAmNorMySoloGame(t *testing.T) {
	f := newFixture(t)
	f.Stored.Me = "Kim"
	solo := settings.Setup{Rules: model.Rules{Goal: 50}}.WithStrategies(friend, "keep-pace")
	table := settings.Setup{Rules: model.Rules{Goal: 80, Variant: model.BigPig, HeadStarts: [6]int{0, 20}}}.WithStrategies(friend, friend, friend)
	f.launch(settings.Launch{})
	err := errors.Join(f.Play.NewGame(solo, settings.Names{"Kim"}), f.Play.NewGame(table, settings.Names{"Mum", "KIM"}))
	f.Play.Roll()
	f.People.Seat(2, f.addDad())
	if game := f.Play.Game(); err != nil || names(game) != "Mum, Kim, Dad" || len(game.Moves) != 1 || f.People.Me() != "Kim" || f.Stored.Solo() != solo {
		t.Fatalf("%v: %+v, stored %+v", err, game, f.Stored)
	}
	if err := f.Play.NewGame(solo, settings.Names{"Kim"}); err != nil || f.Stored.Table() != table || f.Stored.Names != (settings.Names{"Mum", "Kim", "Dad"}) {
		t.Errorf("%v, stored %+v", err, f.Stored)
	}
}

func TestAFinishedGameKeepsItsPlayersWhenASeatChangesHands(t *testing.T) {
	f := newFixture(t).resume(friend, 6, "6")
	f.Play.Hold()
	f.People.Seat(0, f.addDad())
	if names(f.Games[f.Interrupted]) != "Pink, Teal" || names(f.Play.Game()) != "Dad, Teal" {
		t.Errorf("it has %v, and the next %v", f.Games[f.Interrupted].Players, f.Play.Game().Players)
	}
}

func TestLessonsAndRatingsAreEachPlayersOwn(t *testing.T) {
	f := newFixture(t).launch(settings.Launch{})
	for name, second := range map[string]learn.Answer{"Kim": 26, "Sam": learn.RollOn} {
		for quiz, answers := f.LessonQuiz(name, 0), []learn.Answer{learn.RollOn, second, learn.RollOn}; len(answers) > 0; answers = answers[1:] {
			_, _ = quiz.Answer(answers[0])
			quiz.Next()
		}
	}
	f.Practise("Sam", learn.NoHabit, func(quiz *learn.Quiz) { _, _ = quiz.Answer(learn.RollOn) })
	f.Clock.Advance(0)
	f.launch(settings.Launch{})
	if !f.People.HasDone("kim", 0) || f.People.HasDone("Kim", 1) || f.People.HasDone("Sam", 0) || len(f.Rated) != 1 || len(f.Rated["sam"]) != 1 {
		t.Errorf("profiles %+v, ratings %+v", f.Known, f.Rated)
	}
}

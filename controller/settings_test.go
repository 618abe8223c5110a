package controller_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"pig/controller"
	"pig/internal/clips"
	"pig/internal/desktop/settings"
	"pig/internal/history"
)

func TestAFriendNamedComputerIsNotStoredAsTheComputer(t *testing.T) {
	f := newFixture(t).launch(settings.Launch{})
	if err := f.Play.NewGame(f.Stored.Table(), settings.Names{" \u2800 ", " Computer "}); err != nil {
		t.Fatal(err)
	}
	if got := names(f.Play.Game()); got != "Player 1, Computer (friend)" {
		t.Errorf("got %q", got)
	}
}

func TestAServerIsStoredOnlyWhenItIsRightAndWasChanged(t *testing.T) {
	f := newFixture(t).launch(settings.Launch{Server: new("flag:4502")})
	if err := f.Preferences.ChooseServer(f.Preferences.Server()); err != nil || f.Stored.Destination.Server != "" {
		t.Errorf("the flag's server: %v, stored %+v", err, f.Stored.Destination)
	}
	for _, address := range []string{" ", "the class"} {
		if f.Preferences.ChooseServer(controller.ServerChoice{Kind: controller.OtherServer, Address: address}) == nil {
			t.Errorf("%q was taken", address)
		}
	}
	err := f.Preferences.ChooseServer(controller.ServerChoice{Kind: controller.OtherServer, Address: " class ", DoneLine: true})
	if want := (history.Destination{Server: "class:4502", DoneLine: true}); err != nil || f.Stored.Destination != want {
		t.Errorf("got %v, stored %+v", err, f.Stored.Destination)
	}
}

func TestMovesSoundUnlessMuted(t *testing.T) {
	f := newFixture(t).resume("hold-at-20", 10, "1 4H")
	f.Play.Roll()
	f.Preferences.Change(func(s *settings.Settings) { s.Mute = true })
	f.Play.Roll()
	f.Preferences.Change(func(s *settings.Settings) { s.Mute = false })
	f.Play.Hold()
	if !slices.Equal(f.Sounds, []clips.Sound{clips.Roll, clips.Win}) {
		t.Errorf("heard %v", f.Sounds)
	}
}

func TestARecordsFolderThatDoesNotOpenIsNamed(t *testing.T) {
	f := newFixture(t).launch(settings.Launch{})
	f.Records.ShowFolder()
	f.Clock.Advance(0)
	if !slices.Equal(f.Opened, []string{"/class records"}) || len(f.notices) > 0 {
		t.Fatalf("opened %q, notices %q", f.Opened, f.notices)
	}
	f.OpenFault = errors.New("no file manager")
	f.Records.ShowFolder()
	f.Clock.Advance(0)
	if len(f.notices) != 1 || !strings.Contains(f.notices[0], "/class records") {
		t.Errorf("notices %q", f.notices)
	}
}

func TestOnlyALongHistoryIsPreviewed(t *testing.T) {
	for games, want := range map[int][]int{3: {3}, 1000: {100, 1000}} {
		f := newFixture(t).launch(settings.Launch{})
		f.Overview = make([]history.Summary, games)
		var shown []int
		show := func(summaries []history.Summary) { shown = append(shown, len(summaries)) }
		f.History.Read(show, func(summaries []history.Summary, _ error) { show(summaries) })
		f.Clock.Advance(0)
		if !slices.Equal(shown, want) {
			t.Errorf("of %d games, the lists shown had %v", games, shown)
		}
	}
}

func TestOnlyWaitingRecordsAreRetriedTogether(t *testing.T) {
	f := newFixture(t).launch(settings.Launch{})
	f.History.RetryWaiting([]history.Summary{
		{Key: "waiting", Delivery: history.Delivery{State: history.Waiting}},
		{Key: "unconfirmed", Delivery: history.Delivery{State: history.Unconfirmed}}, // it might arrive twice
		{Key: "sent", Delivery: history.Delivery{State: history.Sent}},
	})
	if !slices.Equal(f.Retried, []history.Key{"waiting"}) {
		t.Errorf("retried %v", f.Retried)
	}
}

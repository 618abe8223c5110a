package controller_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"pig/controller"
)

func TestAFriendNamedComputerIsNotStoredAsTheComputer(t *testing.T) {
	f := newFixture(t)
	f.Stored.Names = [2]string{"Pink", "Teal"}
	f.resume(controller.Friend, 100, "")
	if _, err := f.Rename([2]string{" \u2800 ", " Computer "}); err != nil {
		t.Fatal(err)
	}
	if got := f.Game().Names; got != [2]string{"Player 1", "Computer (friend)"} {
		t.Errorf("got %q", got)
	}
}

func TestABadNameIsRefusedWithItsSeat(t *testing.T) {
	f := newFixture(t).launch(controller.Launch{})
	if seat, err := f.Rename([2]string{"Pink", strings.Repeat("x", 41)}); seat != 1 || err == nil || f.Stored.Names[0] != "" {
		t.Errorf("got seat %d, %v, stored %q", seat, err, f.Stored.Names)
	}
}

func TestAServerIsStoredOnlyWhenItIsRightAndWasChanged(t *testing.T) {
	f := newFixture(t).launch(controller.Launch{Server: new("flag:4502")})
	if err := f.ChooseServer(f.Server()); err != nil || f.Stored.Destination.Server != "" {
		t.Errorf("the flag's server: %v, stored %+v", err, f.Stored.Destination)
	}
	for _, address := range []string{" ", "the class"} {
		if f.ChooseServer(controller.ServerChoice{Kind: controller.OtherServer, Address: address}) == nil {
			t.Errorf("%q was taken", address)
		}
	}
	err := f.ChooseServer(controller.ServerChoice{Kind: controller.OtherServer, Address: " class ", DoneLine: true})
	if want := (controller.Destination{Server: "class:4502", DoneLine: true}); err != nil || f.Stored.Destination != want {
		t.Errorf("got %v, stored %+v", err, f.Stored.Destination)
	}
}

func TestMovesSoundUnlessMuted(t *testing.T) {
	f := newFixture(t).resume("hold-at-20", 10, "1 4H")
	f.Roll()
	f.ChangeSettings(func(s *controller.Settings) { s.Mute = true })
	f.Roll()
	f.ChangeSettings(func(s *controller.Settings) { s.Mute = false })
	f.Hold()
	if !slices.Equal(f.Sounds, []controller.Sound{controller.RollSound, controller.WinSound}) {
		t.Errorf("heard %v", f.Sounds)
	}
}

func TestARecordsFolderThatDoesNotOpenIsNamed(t *testing.T) {
	f := newFixture(t).launch(controller.Launch{})
	f.ShowRecordsFolder()
	f.Clock.Advance(0)
	if !slices.Equal(f.Opened, []string{"/class records"}) || len(f.notices) > 0 {
		t.Fatalf("opened %q, notices %q", f.Opened, f.notices)
	}
	f.OpenFault = errors.New("no file manager")
	f.ShowRecordsFolder()
	f.Clock.Advance(0)
	if len(f.notices) != 1 || !strings.Contains(f.notices[0], "/class records") {
		t.Errorf("notices %q", f.notices)
	}
}

func TestOnlyWaitingRecordsAreRetriedTogether(t *testing.T) {
	f := newFixture(t).launch(controller.Launch{})
	f.RetryWaiting([]controller.GameSummary{
		{Key: "waiting", Delivery: controller.Delivery{State: controller.Waiting}},
		{Key: "unconfirmed", Delivery: controller.Delivery{State: controller.Unconfirmed}}, // it might arrive twice
		{Key: "sent", Delivery: controller.Delivery{State: controller.Sent}},
	})
	if !slices.Equal(f.Retried, []controller.GameKey{"waiting"}) {
		t.Errorf("retried %v", f.Retried)
	}
}

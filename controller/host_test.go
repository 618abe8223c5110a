package controller_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"pig/controller"
)

func hosting(t *testing.T) (*fixture, *controller.Host) {
	f := newFixture(t).launch(controller.Launch{})
	f.Host().Start(func(err error) { t.Error(err) })
	f.Clock.Advance(0)
	f.Lobby.Log = nil
	return f, f.Host()
}

func TestQuickHostingChangesLandInOrder(t *testing.T) {
	f, host := hosting(t)
	host.AllowClaims(false)
	host.AllowClaims(true)
	host.AllowClaims(false)
	host.Stop()
	host.Start(nil)
	host.Start(nil)
	f.Clock.AdvanceBackwards()
	want := "claims false, claims true, claims false, stop, claims false, start"
	if got := strings.Join(f.Lobby.Log, ", "); got != want || !host.State().On {
		t.Errorf("got %s, %+v", got, host.State())
	}
}

func TestHostingThatCannotStartSaysWhyAndCanBeTriedAgain(t *testing.T) {
	f := newFixture(t).launch(controller.Launch{})
	f.Lobby.StartFault = errors.New("the port is taken")
	var cause error
	f.Host().Start(func(err error) { cause = err })
	f.Clock.Advance(0)
	if state := f.Host().State(); cause == nil || state.On || state.Starting || len(f.Opened) > 0 {
		t.Fatalf("got %v, %+v, opened %v", cause, state, f.Opened)
	}
	f.Lobby.StartFault = nil
	f.Host().Start(nil)
	f.Clock.Advance(0)
	if !f.Host().State().On || !slices.Equal(f.Opened, []string{"http://localhost:8080"}) {
		t.Errorf("got %+v, opened %v", f.Host().State(), f.Opened)
	}
}

func TestTheAddressFollowsTheNetworkAndTheHostsChoice(t *testing.T) {
	f, host := hosting(t)
	var shown string
	stop := host.Watch(func(state controller.HostState) { shown = state.Address })
	expect := func(want string, pages ...string) {
		t.Helper()
		f.Lobby.Pages = pages
		f.Clock.Advance(time.Second)
		if shown != want {
			t.Errorf("among %v, %q is shown, want %q", pages, shown, want)
		}
	}
	expect("wifi", "wifi", "vpn")
	expect("cable", "cable", "wifi", "vpn")
	host.NextAddress()
	expect("wifi", "vpn", "cable", "wifi")
	expect("cable", "cable")
	expect("http://localhost:8080")

	stop()
	reads := f.Lobby.Reads
	f.Clock.Advance(time.Minute)
	if f.Lobby.Reads != reads {
		t.Error("the lobby is still read, with nobody looking")
	}
}

func TestGamesAreRemovedAloneByNameByAddressOrAll(t *testing.T) {
	f, host := hosting(t)
	f.Lobby.Hosted = []controller.HostedGame{
		{ID: "A", Names: [2]string{"Bot"}, Address: "192.0.2.9"},
		{ID: "B", Names: [2]string{"bot"}, Address: "192.0.2.9"},
		{ID: "C", Names: [2]string{"Pink", "Bot"}, Address: "192.0.2.4"},
		{ID: "D", Names: [2]string{"Teal"}},
		{ID: "E", Names: [2]string{"Gold"}},
	}
	host.Watch(func(controller.HostState) {})
	f.Clock.Advance(0)
	var counts []int
	for _, removal := range host.Removals(f.Lobby.Hosted[0]) {
		counts = append(counts, removal.Games)
		host.Remove(removal)
	}
	f.Clock.Advance(0)
	want := "remove A, remove name Bot, remove address 192.0.2.9, remove all"
	if got := strings.Join(f.Lobby.Log, ", "); got != want || !slices.Equal(counts, []int{1, 3, 2, 5}) {
		t.Errorf("got %s, counted %v", got, counts)
	}
	if offers := host.Removals(f.Lobby.Hosted[3]); len(offers) != 2 {
		t.Errorf("an empty seat or an unknown address made a group: %+v", offers)
	}
}

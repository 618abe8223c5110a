package controller_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"pig/controller"
	"pig/internal/desktop/settings"
	"pig/internal/host/room"
	"pig/model"
)

func hosting(t *testing.T) (*fixture, *controller.Hosting) {
	f := newFixture(t).launch(settings.Launch{})
	f.Hosting.Start(func(err error) { t.Error(err) })
	f.Clock.Advance(0)
	f.Lobby.Log = nil
	return f, f.Hosting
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
	f := newFixture(t).launch(settings.Launch{})
	f.Lobby.StartFault = errors.New("the port is taken")
	var cause error
	f.Hosting.Start(func(err error) { cause = err })
	f.Clock.Advance(0)
	if state := f.Hosting.State(); cause == nil || state.On || state.Starting || len(f.Opened) > 0 {
		t.Fatalf("got %v, %+v, opened %v", cause, state, f.Opened)
	}
	f.Lobby.StartFault = nil
	f.Hosting.Start(nil)
	f.Clock.Advance(0)
	if !f.Hosting.State().On || !slices.Equal(f.Opened, []string{"http://localhost:8080"}) {
		t.Errorf("got %+v, opened %v", f.Hosting.State(), f.Opened)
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
	f.Lobby.Hosted = []room.HostedGame{
		{ID: "A", Address: "192.0.2.9", Players: model.Players{{Name: "Bot"}, {}}},
		{ID: "B", Address: "192.0.2.9", Players: model.Players{{Name: "bot"}, {}}},
		{ID: "C", Address: "192.0.2.4", Players: model.Players{{Name: "Pink"}, {Name: "Bot"}}},
		{ID: "D", Players: model.Players{{Name: "Teal"}, {}}},
		{ID: "E", Players: model.Players{{Name: "Gold"}, {}}},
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

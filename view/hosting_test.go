package view

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"pig/controller"
	"pig/view/internal/kit"
)

func TestHostingWaitsForStartThenShowsGamesAndStops(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, "")
	d.Lobby.Pages = []string{"http://192.0.2.7:8080"}
	d.pick("Host on this network")
	if d.wait(); len(d.Lobby.Log) > 0 {
		t.Fatalf("before Start: %v", d.Lobby.Log)
	}
	d.press(fyne.KeyReturn)
	d.expect("http://192.0.2.7:8080", "192.0.2.7:4502", "0 games under way", "not another address")

	d.Lobby.Hosted = []controller.HostedGame{{ID: "PIGS", Names: [2]string{"<b>Pink</b>", "Teal"}, Scores: [2]int{12, 30}, Goal: 100}}
	d.wait()
	d.expect("<b>Pink</b> against Teal", "12–30")
	d.tap(all[*kit.Toggle](d)[0])
	d.openRow(0)
	d.click("Remove")

	d.pick("Quit")
	d.expect("Quit while hosting?")
	d.click("Keep hosting")
	d.click("Stop hosting")
	d.click("Stop")
	if got, want := strings.Join(d.Lobby.Log, ", "), "claims true, start, claims false, remove PIGS, stop"; got != want {
		t.Errorf("got %s", got)
	}
}

func TestTheHostingPageFollowsTheNetworkAndOffersItsOtherAddresses(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, "")
	d.Lobby.Pages = []string{"http://old"}
	d.pick("Host on this network")
	d.click("Start hosting")
	d.Lobby.Pages = []string{"http://wifi", "http://cable"}
	d.wait()
	d.expect("network: http://wifi", "try: http://cable", "not old")
	d.click("Show another address")
	d.click("Copy")
	if got := d.app.Clipboard().Content(); got != "http://cable" {
		t.Errorf("copied %q", got)
	}
}

func TestTheHostRemovesAFloodOfGamesAtOnce(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, "")
	d.Lobby.Hosted = slices.Repeat([]controller.HostedGame{{ID: "BOTS", Names: [2]string{"Bot"}, Address: "192.0.2.9", Waiting: true}}, 2500)
	d.Lobby.Hosted[1] = controller.HostedGame{ID: "PIGS", Names: [2]string{"Pink", "Teal"}}
	d.pick("Host on this network")
	d.click("Start hosting")
	for down, want := range []string{"remove BOTS", "remove name Bot", "remove address 192.0.2.9", "remove all"} {
		d.openRow(0)
		d.expect("2499 games Every game from this address 192.0.2.9", "2500 games All games")
		d.press(slices.Repeat([]fyne.KeyName{fyne.KeyDown}, down)...)
		d.click("Remove")
		if got := d.Lobby.Log[len(d.Lobby.Log)-1]; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

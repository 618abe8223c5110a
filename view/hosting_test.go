package view

import (
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"pig/internal/history"
	"pig/internal/host/room"
	"pig/model"
	"pig/view/internal/kit"
)

func TestHostingWaitsForStartThenShowsGamesAndStops(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, "")
	d.Lobby.Pages = []string{"http://192.0.2.7:8080"}
	d.pick("Host on this network")
	d.wait()
	if len(d.Lobby.Log) > 0 {
		t.Fatalf("before Start: %v", d.Lobby.Log)
	}
	d.press(fyne.KeyReturn)
	d.expect("http://192.0.2.7:8080", "192.0.2.7:4502", "0 games under way", "not another address")

	d.Lobby.Hosted = []room.HostedGame{{ID: "PIGS", Scores: []int{12, 30}, Goal: 100, Players: model.Players{{Name: "<b>Pink</b>"}, {Name: "Teal"}}}}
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
	d.Lobby.Hosted = slices.Repeat([]room.HostedGame{{ID: "BOTS", Address: "192.0.2.9", Waiting: true, Players: model.Players{{Name: "Bot"}, {}}}}, 2500)
	d.Lobby.Hosted[1] = room.HostedGame{ID: "PIGS", Players: model.Players{{Name: "Pink"}, {Name: "Teal"}}}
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

func TestTheHostOpensAnEarlierClassAsItsTeacherAndDeletesOnlyAfterAQuestion(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, "")
	d.Lobby.Taught = []room.HostedClass{{ID: "PIGS", Day: time.Date(2026, 3, 9, 9, 0, 0, 0, time.Local), Pupils: 30}}
	d.pick("Earlier classes")
	d.click("Start hosting")
	d.expect("Class PIGS", "9 Mar 2026", "30 pupils")
	d.openRow(0)
	d.click("Open")
	if !slices.Equal(d.Opened, []string{"http://localhost:8080/class/PIGS#key=KEY"}) {
		t.Errorf("opened %q", d.Opened)
	}
	d.openRow(0)
	d.click("Delete…")
	d.press(fyne.KeyReturn)
	d.openRow(0)
	d.click("Delete…")
	d.click("Delete")
	d.expect("PIGS has been deleted", "No class")
	d.fields()[0].SetText(" k7m3p")
	d.click("Delete…")
	d.click("Delete")
	if got := strings.Join(d.Lobby.Log, ", "); got != "claims true, start, delete PIGS, delete K7M3P" {
		t.Errorf("got %s", got)
	}
}

func TestWhileSavingFailsTheResultSaysSoAndQuittingAsksFirst(t *testing.T) {
	d := sitDown(t, "hold-at-20", 10, "1 4H 6 4")
	closed := false
	d.window.SetOnClosed(func() { closed = true })
	d.control.Play.SavingFails(true)
	d.click("Hold")
	d.wait()
	d.expect("could not be saved yet", "not kept in History")
	d.NotWritten = []history.Game{d.control.Play.Game()}
	d.pick("Quit")
	d.expect("1 game is not saved", "Save as")
	if _, records := d.control.Play.Unsaved(); closed || records == "" {
		t.Fatalf("closed: %v, with the records %q", closed, records)
	}
	d.click("Stay")
	d.NotWritten = nil
	d.control.Play.SavingFails(false)
	d.expect("not could not be saved")
	d.pick("Quit")
	if !closed {
		t.Error("it asked with everything saved")
	}
}

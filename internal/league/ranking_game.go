package league

import (
	"cmp"
	"net/netip"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"pig/internal/textfile"
	"pig/internal/words"
	"pig/model"
	"pig/netlog/record"
)

// DayOf is the day on which a record was stored, as 2006-01-02, or empty.
func DayOf(game record.Game) string {
	if game.Stored.IsZero() {
		return ""
	}
	return game.Stored.Format(time.DateOnly)
}

// Days lists the days that have games, the latest first.
func Days(games []record.Game) (days []string) {
	for _, game := range games {
		if day := DayOf(game); day != "" && !slices.Contains(days, day) {
			days = append(days, day)
		}
	}
	slices.Sort(days)
	slices.Reverse(days)
	return days
}

// person is who is taken to have sat in a seat. Equal keys are one person.
type person struct {
	key, id, name string
	// isHost marks a nameless game that this computer sent to itself.
	isHost bool
}

// personAt is false for a computer's seat.
func personAt(g record.Game, seat model.Seat) (person, bool) {
	player := g.Players[seat]
	if player.IsComputer() {
		return person{}, false
	}
	name, id := shortened(player.Name), player.ID
	address, err := netip.ParseAddr(g.Sender)
	sent := err == nil
	if unnamed := []string{model.UnnamedPerson, model.NumberedPerson + "1", model.NumberedPerson + "2"}; slices.Contains(unnamed, name) && !g.FromLobby() {
		name = ""
	}
	switch {
	case id != "":
		return person{key: "id " + id, id: strings.Clone(id), name: cmp.Or(name, strings.Clone(id))}, true
	case name != "" && sent:
		return person{key: "name " + model.FoldName(name) + " at " + g.Sender, name: name}, true
	case name != "":
		return person{key: "name " + model.FoldName(name), name: name}, true
	case sent && address.IsLoopback():
		return person{key: "host", name: words.Say("ranking.this_computer"), isHost: true}, true
	case sent:
		return person{key: "sender " + g.Sender, name: g.Sender}, true
	}
	name = strings.TrimSuffix(filepath.Base(g.Source), filepath.Ext(g.Source))
	if seat == 1 || g.Source == "" || g.Source == "-" {
		name = words.Say("ranking.nameless", words.With{"number": int(seat) + 1})
	}
	return person{key: "file " + g.Source + " " + name, name: name}, true
}

// shortened is a copy, since a name may be a part of a very long line.
func shortened(name string) string { return strings.Clone(textfile.Shorten(name, 100, "…")) }

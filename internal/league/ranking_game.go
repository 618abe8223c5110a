package league

import (
	"cmp"
	"net/netip"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"pig/internal/words"
	"pig/model"
)

// Game is a record with what is known of who played it. Only the record is needed.
type Game struct {
	Record model.Record
	// Names, IDs and Computers are by seat.
	Names, IDs [2]string
	Computers  [2]bool
	// Code is the game's in the lobby.
	Code string
	// Sender is the address that the record came from, or "lobby".
	Sender string
	File   string
	// Stored is when a Pig server or lobby kept the record.
	Stored time.Time
}

// Day is the day on which the record was stored, as 2006-01-02, or empty.
func (g Game) Day() string {
	if g.Stored.IsZero() {
		return ""
	}
	return g.Stored.Format(time.DateOnly)
}

// Days lists the days that have games, the latest first.
func Days(games []Game) (days []string) {
	for _, game := range games {
		if day := game.Day(); day != "" && !slices.Contains(days, day) {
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
func (g Game) personAt(seat model.Seat) (person, bool) {
	name, id := shortened(g.Names[seat]), g.IDs[seat]
	address, err := netip.ParseAddr(g.Sender)
	sent, fromLobby := err == nil, g.Code != "" || err != nil && g.Sender != ""
	// Most records mark no computer. On the wire it is seat 1, nameless or so named, but in the lobby that may be a person's name.
	unmarked := seat == 1 && !g.Computers[0] && !fromLobby && (name == "" || name == "Computer")
	if g.Computers[seat] || unmarked {
		return person{}, false
	}
	if slices.Contains([]string{"You", "Player 1", "Player 2"}, name) && !fromLobby { // what the window calls those who gave no name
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
	name = strings.TrimSuffix(filepath.Base(g.File), filepath.Ext(g.File))
	if seat == 1 || g.File == "" || g.File == "-" {
		name = words.Say("ranking.nameless", words.With{"number": int(seat) + 1})
	}
	return person{key: "file " + g.File + " " + name, name: name}, true
}

// shortened is a copy, since a name may be a part of a very long line.
func shortened(name string) string {
	const most = 100
	if letters := []rune(name); len(letters) > most {
		return string(letters[:most]) + "…"
	}
	return strings.Clone(name)
}

package controller

import (
	"cmp"
	"errors"
	"strconv"

	"pig/internal/words"
	"pig/model"
)

// The names of those who chose none, as they are stored and exported. ShownName puts them in the player's language.
const (
	unnamedPlayer       = "You"
	computerName        = "Computer"
	friendNamedComputer = "Computer (friend)"
	// These are followed by the seat's number, from 1.
	numberedPlayer   = "Player "
	numberedComputer = "Computer "
)

// CheckName reports why a player cannot be called name, if there is a reason. A blank one stands for the default.
func CheckName(name string) error {
	_, err := model.CleanName(name)
	if err != nil && errors.Is(words.Of(err), words.New("name.needed")) {
		return nil
	}
	return err
}

// Rename sets the player's and the friend's name, or says whose cannot be used.
func (c *Controller) Rename(names [2]string) (model.Seat, error) {
	for seat, name := range names {
		if err := CheckName(name); err != nil {
			return model.Seat(seat), err
		}
		names[seat] = cleanName(name)
	}
	before := c.settings.SeatNames()
	after := before
	copy(after[:], names[:])
	c.ChangeSettings(func(s *Settings) { s.changeNames(before, after) })
	return 0, nil
}

// ShownName is a stored name as the player reads it.
func ShownName(name string) string {
	switch name {
	case unnamedPlayer:
		return words.Say("common.you")
	case computerName:
		return words.Say("common.computer")
	case friendNamedComputer:
		return words.Say("window.player.friend_named", words.With{"name": computerName})
	}
	for number := 1; number <= model.MaxSeats; number++ {
		switch name {
		case numberedPlayer + strconv.Itoa(number):
			return words.Say("window.player.numbered", words.With{"number": number})
		case numberedComputer + strconv.Itoa(number):
			return words.Say("window.player.computer_numbered", words.With{"number": number})
		}
	}
	return name
}

// cleanName is empty for a blank name.
func cleanName(name string) string {
	name, _ = model.CleanName(name)
	return name
}

// SeatNames are Names and MoreNames together.
func (s Settings) SeatNames() (names [model.MaxSeats]string) {
	copy(names[:], append(s.Names[:], s.MoreNames[:]...))
	return names
}

// changeNames takes only those that differ from before, which may have come from a flag.
func (s *Settings) changeNames(before, after [model.MaxSeats]string) {
	names := s.SeatNames()
	for seat := range names {
		if after[seat] != before[seat] {
			names[seat] = after[seat]
		}
	}
	copy(s.Names[:], names[:])
	copy(s.MoreNames[:], names[model.MinSeats:])
}

// renameInPlay gives the players on the board the names that have changed since before.
// A finished game keeps its names, and the next one has the new ones.
func (c *Controller) renameInPlay(before [model.MaxSeats]string) {
	names := c.settings.SeatNames()
	if names == before {
		return
	}
	for seat, renamed := range named(seatsOf(c.players), names) {
		if names[seat] != before[seat] {
			c.players[seat] = renamed
		}
	}
	if !c.over() {
		c.saved.SetPlayers(c.players)
		c.save()
	}
}

// PlayerName is the stored name that Progress and Practice go by: that of the only person on the board, or else the first in the settings.
func (c *Controller) PlayerName() string {
	if seat, alone := c.solePerson(); alone {
		return c.players[seat].Name
	}
	return cmp.Or(cleanName(c.settings.Names[0]), unnamedPlayer)
}

// named gives a name to each of seats, which are strategies or Friend.
func named(seats []string, names [model.MaxSeats]string) []Player {
	players, people := make([]Player, len(seats)), countPeople(seats)
	for seat, strategy := range seats {
		name, number := cleanName(names[seat]), strconv.Itoa(seat+1)
		switch {
		case strategy != Friend && people == len(seats)-1:
			players[seat] = Player{computerName, strategy}
		case strategy != Friend:
			players[seat] = Player{numberedComputer + number, strategy}
		case name == computerName && seat > 0: // an exported record may have only this name to tell the computer by
			players[seat].Name = friendNamedComputer
		case people == 1:
			players[seat].Name = cmp.Or(name, unnamedPlayer)
		default:
			players[seat].Name = cmp.Or(name, numberedPlayer+number)
		}
	}
	return players
}

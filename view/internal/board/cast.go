package board

import (
	"pig/controller"
	"pig/internal/present"
	"pig/model"
	"pig/view/internal/kit"
)

// Cast is a table's players as they are drawn, each with a portrait and a colour that no other has.
type Cast struct {
	present.Table
	portraits [model.MaxSeats]*kit.Picture
	colours   [model.MaxSeats]colour
}

// CastOf gives this computer's people their own pigs, and their pigs' colours if those are free. All others go by their seats.
func CastOf(table present.Table, people *controller.People) Cast {
	c := Cast{Table: table}
	var taken, coloured [model.MaxSeats]bool
	for seat, player := range table.Players {
		if profile, found := people.Profile(player.Name); found && !player.IsComputer() && !table.Spectating {
			own := ownPigs[profile.Pig]
			c.portraits[seat], c.colours[seat], coloured[seat] = own.picture, own.colour, !taken[own.colour]
			taken[own.colour] = true
		}
	}
	for seat, player := range table.Players {
		if !coloured[seat] {
			free := colour(seat)
			for taken[free] {
				free = (free + 1) % model.MaxSeats
			}
			c.colours[seat], taken[free] = free, true
		}
		if player.IsComputer() {
			c.portraits[seat] = ComputerArt(player.Strategy)
		} else if c.portraits[seat] == nil {
			c.portraits[seat] = guestPigs[c.colours[seat]].picture
		}
	}
	return c
}

// Portrait is a seat's.
func (c Cast) Portrait(seat model.Seat) *kit.Picture { return c.portraits[seat] }

// Ink is a seat's colour.
func (c Cast) Ink(seat model.Seat) kit.Ink     { return colourInks[c.colours[seat]][0] }
func (c Cast) softInk(seat model.Seat) kit.Ink { return colourInks[c.colours[seat]][1] }

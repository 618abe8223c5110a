package controller

import (
	"cmp"
	"errors"

	"pig/internal/words"
	"pig/model"
)

// The names of those who chose none, as they are stored and exported. ShownName puts them in the player's language.
const (
	unnamedPlayer = "You"
	computerName  = "Computer"
	unnamedFirst  = "Player 1"
	unnamedSecond = "Player 2"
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
	c.ChangeSettings(func(s *Settings) { s.Names = names })
	return 0, nil
}

// ShownName is a stored name as the player reads it.
func ShownName(name string) string {
	switch name {
	case unnamedPlayer:
		return words.Say("common.you")
	case computerName:
		return words.Say("common.computer")
	case unnamedFirst:
		return words.Say("window.player.numbered", words.With{"number": 1})
	case unnamedSecond:
		return words.Say("window.player.numbered", words.With{"number": 2})
	default:
		return name
	}
}

// cleanName is empty for a blank name.
func cleanName(name string) string {
	name, _ = model.CleanName(name)
	return name
}

func (c *Controller) namesAgainst(opponent string) [2]string {
	player, friend := cleanName(c.settings.Names[0]), cleanName(c.settings.Names[1])
	if opponent != Friend {
		return [2]string{cmp.Or(player, unnamedPlayer), computerName}
	}
	if friend == computerName { // an exported record has only this name to tell the computer by
		friend = words.Say("window.player.friend_named", words.With{"name": friend})
	}
	return [2]string{cmp.Or(player, unnamedFirst), cmp.Or(friend, unnamedSecond)}
}

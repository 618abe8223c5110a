package controller

import (
	"cmp"

	"pig/model"
)

// The seats in a game against the computer, as the record format fixes them.
const (
	Human    model.Seat = 0
	Computer model.Seat = 1
)

const mediumStrategy = "hold-at-20"

// Level is a strategy that the window offers by name.
type Level struct {
	Name, Strategy string
	// Habit is how it plays, in a few words.
	Habit string
}

// Levels go from the weakest to the strongest.
func Levels() []Level {
	return []Level{
		{"Easy", "hold-at-10", "Timid: holds at 10"},
		{"Medium", mediumStrategy, "Steady: holds at 20"},
		{"Hard", "keep-pace", "Sharp: watches the score"},
		{"Perfect", "optimal", "Makes no mistakes"},
	}
}

// LevelName is a level's name for its strategy, and any other strategy's own text.
func LevelName(strategy string) string {
	for _, level := range Levels() {
		if level.Strategy == strategy {
			return level.Name
		}
	}
	return strategy
}

func (c *Controller) namesAgainst(opponent string) [2]string {
	chosen := c.settings.Names
	if opponent == Friend {
		return [2]string{cmp.Or(chosen[0], "Player 1"), cmp.Or(chosen[1], "Player 2")}
	}
	return [2]string{cmp.Or(chosen[0], "You"), "Computer"}
}

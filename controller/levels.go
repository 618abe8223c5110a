package controller

import (
	"pig/internal/words"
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
		{words.Say("level.easy"), "hold-at-10", words.Say("window.level.easy_habit")},
		{words.Say("level.medium"), mediumStrategy, words.Say("window.level.medium_habit")},
		{words.Say("level.hard"), "keep-pace", words.Say("window.level.hard_habit")},
		{words.Say("level.perfect"), "optimal", words.Say("window.level.perfect_habit")},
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

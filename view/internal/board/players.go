package board

import (
	"fmt"
	"strings"

	"pig/controller"
	"pig/internal/words"
	"pig/model"
	"pig/view/internal/kit"
)

// Players is who plays a game, and what to call them.
type Players struct {
	Names [2]string
	// Opponent is the strategy in seat 1, or controller.Friend; empty for a computer of unknown level.
	Opponent string
	// Others marks someone else's game, in which nobody is "you".
	Others bool
}

// PlayersOf are those of a saved game.
func PlayersOf(game controller.SavedGame) Players {
	return Players{Names: game.Names, Opponent: game.Opponent}
}

// AgainstComputer is false for a game between people.
func (p Players) AgainstComputer() bool { return p.Opponent != controller.Friend }

// IsYou reports whether sentences address that seat as "you".
func (p Players) IsYou(seat model.Seat) bool {
	return !p.Others && p.AgainstComputer() && seat == controller.Human
}

// Name is a seat's in full.
func (p Players) Name(seat model.Seat) string { return controller.ShownName(p.Names[seat]) }

// Short is a seat's name for use in a sentence.
func (p Players) Short(seat model.Seat) string { return ShortName(p.Name(seat)) }

// ShortName leaves room for the rest of a sentence.
func ShortName(name string) string { return kit.Shortened(name, 14) }

// Level is the opponent in a word or two.
func (p Players) Level() string {
	if !p.AgainstComputer() {
		return ""
	}
	return controller.LevelName(p.Opponent)
}

func (p Players) wins(seat model.Seat) string {
	return p.Say(seat, "result.wins", "result.wins_you", nil)
}

// describe is a finished turn in a sentence: "Computer rolled 4 4 1 and lost 8".
func (p Players) describe(turn model.Turn) string {
	theirs, yours := "turn.banked", "turn.banked_you"
	switch {
	case len(turn.Faces) == 0:
		theirs, yours = "turn.passed", "turn.passed_you"
	case turn.Ending == model.Lost && turn.Points == 0:
		theirs, yours = "turn.lost_nothing", "turn.lost_nothing_you"
	case turn.Ending == model.Lost:
		theirs, yours = "turn.lost", "turn.lost_you"
	}
	return p.Say(turn.Seat, theirs, yours, words.With{"faces": faceList(turn.Faces), "points": turn.Points})
}

// Say is one of two messages about a seat: theirs, with its name, or else yours.
func (p Players) Say(seat model.Seat, theirs, yours string, with words.With) string {
	if p.IsYou(seat) {
		return words.Say(yours, with)
	}
	return words.Say(theirs, with, words.With{"name": p.Short(seat)})
}

// faceList shortens a long turn at its start, since the end is what matters.
func faceList(faces []model.Face) string {
	const longest = 12
	text := strings.Trim(fmt.Sprint(faces[max(0, len(faces)-longest):]), "[]")
	if len(faces) > longest {
		return "… " + text
	}
	return text
}

// Package netlog is the record of a game: its text format, its sender, and the
// Pig server that checks and stores it. docs/records.md describes all three.
package netlog

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"pig/model"
)

// Game is a record with what a file says about it.
type Game struct {
	Record model.Record
	// Names are by seat, and empty where the file gives none. They are the
	// writer's own text: see Printable.
	Names [2]string
	// Seed and Hash are empty where the file gives none.
	Seed model.Seed
	Hash string
	// Sender is the address in a stored file's name, "lobby" for a lobby game, or empty.
	Sender string
	// Source is the file, and Line the line of it where the game starts.
	Source string
	Line   int
}

// Describe tells how a game stands: "80 moves, 65 to 101, player 1 won".
func Describe(replay model.Replay) string {
	moves, ending := "moves", "unfinished"
	if len(replay.Events) == 1 {
		moves = "move"
	}
	if winner, over := replay.Winner(); over {
		ending = fmt.Sprintf("player %d won", winner)
		if _, atGoal := replay.End.Winner(); !atGoal {
			ending += " by forfeit"
		}
	}
	return fmt.Sprintf("%d %s, %d to %d, %s", len(replay.Events), moves, replay.End.Score(0), replay.End.Score(1), ending)
}

// Printable escapes whatever in text could steer a terminal or break a line.
func Printable(text string) string {
	var safe strings.Builder
	for len(text) > 0 {
		letter, size := utf8.DecodeRuneInString(text)
		if unicode.IsGraphic(letter) && (letter != utf8.RuneError || size > 1) {
			safe.WriteRune(letter)
		} else {
			safe.WriteString(strings.Trim(strconv.Quote(text[:size]), `"`))
		}
		text = text[size:]
	}
	return safe.String()
}

// excerpt quotes enough of someone's text to find it by.
func excerpt(text string) string {
	return `"` + Printable(shorten(strings.TrimSpace(text), 60)) + `"`
}

func shorten(text string, letters int) string {
	for offset := range text {
		if letters == 0 {
			return text[:offset] + "..."
		}
		letters--
	}
	return text
}

// Package record reads and writes a game as text, one line a move.
package record

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"pig/internal/textfile"
	"pig/model"
)

// Game is a match with what a file says about it. Its names are the writer's own text, and
// they, the IDs and the seed are empty where the file gives none. A computer's strategy is unknown.
type Game struct {
	model.Match
	// Hash is that of the seed, which an unfinished game keeps secret.
	Hash string
	// Code is the game's in the lobby.
	Code string
	// Helped means that a player had advice, so that no ranking counts the game.
	Helped bool
	// Source is the file, and Line the line of it where the game starts.
	Source string
	Line   int
	// Sender and Stored come from the name of a file that a Pig server or a lobby kept. The sender is an address, or LobbySender.
	Sender string
	Stored time.Time
}

// FromLobby reports whether the game was played in a lobby, where a person may have any name.
func (g Game) FromLobby() bool { return g.Code != "" || g.Sender == LobbySender }

// impliesComputer reports whether seat 1 is a computer's even if no line says so. Most records
// have no such line: on the wire that seat is nameless, and in the window's exports it is so named.
func (g Game) impliesComputer() bool {
	return len(g.Players) == model.MinSeats && !g.FromLobby() && !g.Players[0].IsComputer() &&
		(g.Players[1].Name == "" || g.Players[1].Name == model.UnnamedComputer)
}

// CheckNames reports the first name that did not survive its file's encoding, if there is one.
func (g Game) CheckNames() error {
	for _, player := range g.Players {
		if textfile.IsGarbled(player.Name) {
			return fmt.Errorf("the name %s has a letter that cannot be read; %s", Excerpt(player.Name), textfile.SaveAsUTF8)
		}
	}
	return nil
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
	return fmt.Sprintf("%d %s, %s, %s", len(replay.Events), moves, joinNumbers(replay.End.Scores(), " to "), ending)
}

func joinNumbers(numbers []int, between string) string {
	texts := make([]string, len(numbers))
	for i, number := range numbers {
		texts[i] = strconv.Itoa(number)
	}
	return strings.Join(texts, between)
}

// Excerpt quotes enough of someone's text to find it by.
func Excerpt(text string) string {
	return `"` + textfile.Printable(textfile.Shorten(strings.TrimSpace(text), 60, "...")) + `"`
}

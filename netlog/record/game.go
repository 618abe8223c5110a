// Package record reads and writes a game as text, one line a move.
package record

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"pig/internal/textfile"
	"pig/model"
)

// Game is netlog.Game, which describes its fields.
type Game struct {
	Record model.Record
	Names  [2]string
	Seed   model.Seed
	Hash   string
	Sender string
	Source string
	Line   int

	MoreNames [model.MaxSeats - 2]string
	Computers [model.MaxSeats]bool
	IDs       [model.MaxSeats]string
	Code      string
	Stored    time.Time
}

// AllNames has a name for each seat.
func (g Game) AllNames() []string {
	return slices.Concat(g.Names[:], g.MoreNames[:])[:min(max(g.Record.Rules.Seats(), 0), model.MaxSeats)]
}

// CheckNames reports the first name that did not survive its file's encoding, if there is one.
func (g Game) CheckNames() error {
	for _, name := range g.AllNames() {
		if textfile.IsGarbled(name) {
			return fmt.Errorf("the name %s has a letter that cannot be read; %s", Excerpt(name), textfile.SaveAsUTF8)
		}
	}
	return nil
}

// SetName names one seat.
func (g *Game) SetName(seat model.Seat, name string) {
	if int(seat) < len(g.Names) {
		g.Names[seat] = name
	} else {
		g.MoreNames[int(seat)-len(g.Names)] = name
	}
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
	return `"` + textfile.Printable(Shorten(strings.TrimSpace(text), 60)) + `"`
}

// Shorten cuts text after so many letters, and marks the cut.
func Shorten(text string, letters int) string {
	for offset := range text {
		if letters == 0 {
			return text[:offset] + "..."
		}
		letters--
	}
	return text
}

// SetPlayer says who has a seat.
func (g *Game) SetPlayer(seat model.Seat, name string, computer bool) {
	g.SetName(seat, name)
	g.Computers[seat] = computer
}

package cli

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"pig/ai/review"
	"pig/ai/solver"
	"pig/model"
	"pig/netlog"
)

// mostRanked bounds the rows of each table, and with them the memory that a ranking takes.
const mostRanked = 50_000

// ranking orders players as review.Rank does, but takes games one at a time and keeps only the best rows.
type ranking struct {
	rows    []rankedRow
	total   int
	players playerTallies
	// unranked counts the games without chances.
	unranked int
}

type rankedRow struct {
	review.Standing
	source string
	line   int
	rules  model.Rules
}

func (r *ranking) add(game netlog.Game) error {
	if !hasChances(game) {
		r.unranked++
		return nil
	}
	entry := review.Entry{Record: game.Record, Names: game.Names, Sender: game.Sender}
	if game.Computers[0] { // so seat 1 is a person, whatever its name
		entry.Names[1], entry.Sender = playerName(game.Names[1], 1), "known"
	}
	standings, err := review.Rank([]review.Entry{entry}, nil)
	if err != nil {
		return fmt.Errorf("%s: %w", placeOfGame(game), err)
	}
	for _, s := range standings {
		if game.Computers[s.Seat] {
			continue
		}
		s.Name, s.Opponent = shortName(s.Name), ""
		r.rows, r.total = append(r.rows, rankedRow{s, game.Source, game.Line, game.Record.Rules}), r.total+1
		r.players.add(s)
	}
	if len(r.rows) > mostRanked*3/2 {
		r.trim()
	}
	return nil
}

// shortName is a copy, since a name may be a part of a very long line.
func shortName(name string) string {
	const most = 100
	if utf8.RuneCountInString(name) > most {
		return string([]rune(name)[:most]) + "..."
	}
	return strings.Clone(name)
}

func (r *ranking) trim() {
	slices.SortStableFunc(r.rows, compareRows)
	r.rows = r.rows[:min(len(r.rows), mostRanked)]
}

func playedOut(s review.Standing) bool { return s.Finished && !s.Forfeited }

func compareRows(a, b rankedRow) int {
	switch {
	case playedOut(a.Standing) == playedOut(b.Standing):
		return cmp.Compare(a.Errors, b.Errors)
	case playedOut(a.Standing):
		return -1
	default:
		return 1
	}
}

func (r *ranking) write(out io.Writer) error {
	var leftOut string
	if r.unranked > 0 {
		leftOut = fmt.Sprintf("Games not ranked: %d. %v\n--moves gives their standings.\n", r.unranked, solver.ErrTooManySeats)
	}
	if r.total == 0 {
		_, err := io.WriteString(out, leftOut)
		return err
	}
	r.trim()
	table, rank := columns{align: "rlrrrrrrlrl"}, 0
	table.add("Rank", "Player", "Errors", "?!", "?", "??", "Moves", "Dice", "Result", "Score", "Game")
	for i, s := range r.rows {
		if i == 0 || compareRows(r.rows[i-1], s) != 0 {
			rank = i + 1
		}
		game := placeOfGame(netlog.Game{Source: s.source, Line: s.line})
		if s.rules != usualRules {
			game += " (goal " + netlog.DescribeRules(s.rules) + ")"
		}
		table.add(strconv.Itoa(rank), playerName(s.Name, s.Seat), review.Percent(s.Errors),
			strconv.Itoa(s.Inaccuracies), strconv.Itoa(s.Mistakes), strconv.Itoa(s.Blunders), strconv.Itoa(s.Moves),
			review.SignedPercent(s.Dice), resultOf(s.Standing), fmt.Sprintf("%d-%d", s.Scores[0], s.Scores[1]), game)
	}
	if r.total > len(r.rows) {
		leftOut += fmt.Sprintf("These are the best %d of %d rows; --json gives every game.\n", len(r.rows), r.total)
	}
	_, err := fmt.Fprintf(out, `%s%s
Errors is the win chance that a player's choices gave up: ?! counts inaccuracies,
? mistakes and ?? blunders. Dice is what luck gave. Games cut short come last.
%s`, &table, leftOut, &r.players)
	return err
}

func resultOf(s review.Standing) string {
	result := "lost"
	if s.Won {
		result = "won"
	}
	switch {
	case s.Forfeited:
		return result + " by forfeit"
	case s.Finished:
		return result
	default:
		return "unfinished"
	}
}

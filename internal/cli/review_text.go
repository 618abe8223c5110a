package cli

import (
	"cmp"
	"fmt"
	"io"
	"strconv"
	"strings"

	"pig/ai/review"
	"pig/internal/oddsjson"
	"pig/model"
	"pig/netlog"
)

// reviewText writes a game's review for people.
type reviewText struct{ everyMove bool }

func playerName(name string, seat model.Seat) string {
	return cmp.Or(name, fmt.Sprintf("player %d", seat))
}

func (t reviewText) write(out io.Writer, game netlog.Game, first bool) error {
	r, err := reviewOf(game)
	if err != nil {
		return err
	}
	replay, err := game.Record.Replay()
	if err != nil {
		return err
	}
	names := [2]string{playerName(cmp.Or(game.Names[0], game.Sender), 0), playerName(game.Names[1], 1)}
	var text strings.Builder
	if !first {
		text.WriteString("\n")
	}
	fmt.Fprintf(&text, "%s: goal %d, %s\n\n", placeOfGame(game), game.Record.Rules.Goal, netlog.Describe(replay))
	text.WriteString(t.moves(r, names) + "\n" + reviewTotals(r, names))
	fmt.Fprintf(&text, "\nFor %s the win chance went from %s to %s.\n%s.\n",
		netlog.Printable(names[0]), review.Percent(r.Start), review.Percent(r.End), r.Sentence(0))
	_, err = io.WriteString(out, text.String())
	return err
}

func (t reviewText) moves(r review.Review, names [2]string) string {
	table := columns{align: "rlrrlrrrrl"}
	table.add("Move", "Player", "Score", "Stake", "Played", "If roll", "If hold", "Luck", "Cost", "Verdict")
	for i, move := range r.Moves {
		if move.Grade == review.Fine && !t.everyMove {
			continue
		}
		played, luck, cost, verdict := "hold", "", "", ""
		if !move.Move.IsHold() {
			played, luck = "roll "+move.Move.String(), review.SignedPercent(move.Luck)
		}
		if move.Cost > 0 {
			cost, verdict = review.Percent(move.Cost), oddsjson.Choice(move.Odds.HoldIsBest())+" was better"
		}
		if move.Grade != review.Fine {
			verdict = move.Grade.String() + ": " + verdict
		}
		s := move.Before.Situation()
		table.add(strconv.Itoa(i+1), names[move.Seat], fmt.Sprintf("%d-%d", s.Me, s.Opp), strconv.Itoa(s.Turn), played,
			review.Percent(move.Odds.Roll), review.Percent(move.Odds.Hold), luck, cost, verdict)
	}
	if len(table.rows) == 1 {
		return "No inaccuracies, mistakes or blunders.\n"
	}
	return table.String()
}

func reviewTotals(r review.Review, names [2]string) string {
	table := columns{align: "lr"}
	table.add("Player", "Luck", "Errors", "Inaccuracies", "Mistakes", "Blunders")
	for seat := range model.Seat(2) {
		s := r.Summary(seat)
		table.add(names[seat], review.SignedPercent(r.Luck[seat]), review.Percent(s.Errors),
			strconv.Itoa(s.Inaccuracies), strconv.Itoa(s.Mistakes), strconv.Itoa(s.Blunders))
	}
	return table.String()
}

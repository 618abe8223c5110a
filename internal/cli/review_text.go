package cli

import (
	"cmp"
	"fmt"
	"io"
	"strconv"
	"strings"

	"pig/ai/solver"
	"pig/internal/learn"
	"pig/internal/textfile"
	"pig/internal/words"
	"pig/model"
	"pig/netlog/record"
)

// reviewText writes a game's review for people.
type reviewText struct{ everyMove bool }

func playerName(name string, seat model.Seat) string {
	return cmp.Or(name, fmt.Sprintf("player %d", seat))
}

func playerNames(names []string) []string {
	shown := make([]string, len(names))
	for seat, name := range names {
		shown[seat] = playerName(name, model.Seat(seat))
	}
	return shown
}

func (t reviewText) write(out io.Writer, game record.Game, first bool) error {
	replay, err := game.Replay()
	if err != nil {
		return err
	}
	names := game.Players.Names()
	names[0] = cmp.Or(names[0], game.Sender)
	names = playerNames(names)
	var text strings.Builder
	if !first {
		text.WriteString("\n")
	}
	fmt.Fprintf(&text, "%s: goal %s, %s\n\n", placeOfGame(game), record.DescribeRules(game.Rules), record.Describe(replay))
	if hasChances(game) {
		r, err := reviewOf(game)
		if err != nil {
			return err
		}
		text.WriteString(t.moves(r, names) + "\n" + reviewTotals(r, names))
		subject := textfile.Printable(names[0])
		if subject == model.UnnamedPerson {
			subject = "you"
		}
		fmt.Fprintf(&text, "\nFor %s the win chance went from %s to %s.\n", subject, learn.Percent(r.Start), learn.Percent(r.End))
		for seat, name := range names {
			text.WriteString(reportText(game.Record, r, learn.Subject{Seat: model.Seat(seat), Name: textfile.Printable(name), IsReader: name == model.UnnamedPerson}))
		}
	} else {
		fmt.Fprintf(&text, "%s\n%v\n", standingsTable(replay, names), solver.ErrTooManySeats)
	}
	_, err = io.WriteString(out, text.String())
	return err
}

// reportText is one player's side of the game, a sentence a line.
func reportText(record model.Record, r learn.Review, player learn.Subject) string {
	told := learn.ReportOf(record, r, player)
	sentences := []words.Message{told.Verdict, told.Accuracy, told.Dice}
	if told.Worst != nil {
		sentences = append(append(sentences, told.Worst.Summary), told.Worst.Reason.Sentences...)
	}
	text := "\n" + player.Name + ":\n"
	for _, sentence := range sentences {
		if sentence.ID != "" {
			text += "  " + sentence.String() + "\n"
		}
	}
	return text
}

func standingsTable(replay model.Replay, names []string) string {
	left := map[model.ForfeitReason]string{model.Resigned: "resigned", model.Claimed: "was away too long"}
	table := columns{align: "rlrrrl"}
	table.add("Place", "Player", "Score", "Best turn", "Lost to 1s", "")
	for _, s := range replay.Standings() {
		table.add(strconv.Itoa(s.Place), names[s.Seat], strconv.Itoa(s.Score), strconv.Itoa(s.BestTurn), strconv.Itoa(s.LostToOnes), left[s.Forfeit])
	}
	return table.String()
}

func (t reviewText) moves(r learn.Review, names []string) string {
	table := columns{align: "rlrrlrrrrl"}
	table.add("Move", "Player", "Score", "Stake", "Played", "If roll", "If hold", "Luck", "Cost", "Verdict")
	for i, move := range r.Moves {
		if move.Grade == learn.Fine && !t.everyMove {
			continue
		}
		played, luck, cost, verdict := "hold", "", "", ""
		if !move.Move.IsHold() {
			played, luck = "roll "+strings.Join(strings.Split(move.Move.String(), ""), " "), learn.SignedPercent(move.Luck)
		}
		if move.Cost > 0 {
			cost, verdict = learn.Percent(move.Cost), learn.MoveName(move.Odds.HoldIsBest())+" was better"
		}
		if move.Grade != learn.Fine {
			verdict = move.Grade.String() + ": " + verdict
		}
		s := move.Before.Situation()
		table.add(strconv.Itoa(i+1), names[move.Seat], fmt.Sprintf("%d-%d", s.Me, s.Opp), strconv.Itoa(s.Turn), played,
			learn.Percent(move.Odds.Roll), learn.Percent(move.Odds.Hold), luck, cost, verdict)
	}
	if len(table.rows) == 1 {
		return "No inaccuracies, mistakes or blunders.\n"
	}
	return table.String()
}

func reviewTotals(r learn.Review, names []string) string {
	table := columns{align: "lr"}
	table.add("Player", "Luck", "Errors", "Inaccuracies", "Mistakes", "Blunders")
	for seat := range model.Seat(2) {
		s := r.Summary(seat)
		table.add(names[seat], learn.SignedPercent(r.Luck[seat]), learn.Percent(s.Errors),
			strconv.Itoa(s.Inaccuracies), strconv.Itoa(s.Mistakes), strconv.Itoa(s.Blunders))
	}
	return table.String()
}

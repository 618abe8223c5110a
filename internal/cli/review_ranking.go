package cli

import (
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"pig/ai/review"
	"pig/model"
	"pig/netlog"
)

func printRanking(cmd *cobra.Command, games []netlog.Game) error {
	entries := make([]review.Entry, len(games))
	for i, game := range games {
		entries[i] = review.Entry{Record: game.Record, Names: game.Names, Sender: game.Sender}
	}
	bar := startProgress(cmd.ErrOrStderr(), "Reviewing", progressSteps)
	standings, err := review.Rank(entries, func(done int) { bar.set(float64(done) / float64(len(games))) })
	bar.stop()
	if err != nil {
		return err
	}
	table := columns{align: "rlrrrrrrlrl"}
	table.add("Rank", "Player", "Errors", "?!", "?", "??", "Moves", "Dice", "Result", "Score", "Game")
	for _, s := range standings {
		game := placeOfGame(games[s.Game])
		if goal := games[s.Game].Record.Rules.Goal; goal != model.DefaultGoal {
			game += fmt.Sprintf(" (goal %d)", goal)
		}
		table.add(strconv.Itoa(s.Rank), playerName(s.Name, s.Seat), review.Percent(s.Errors),
			strconv.Itoa(s.Inaccuracies), strconv.Itoa(s.Mistakes), strconv.Itoa(s.Blunders), strconv.Itoa(s.Moves),
			review.SignedPercent(s.Dice), resultOf(s), fmt.Sprintf("%d-%d", s.Scores[0], s.Scores[1]), game)
	}
	_, err = fmt.Fprintf(cmd.OutOrStdout(), `%s
Errors is the win chance that a player's choices gave up: ?! counts inaccuracies,
? mistakes and ?? blunders. Dice is what luck gave. Games cut short come last.
%s`, &table, describePlayers(standings))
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

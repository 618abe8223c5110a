package cli

import (
	"strconv"

	"github.com/spf13/cobra"

	"pig/ai/solver"
)

// writeEveryOdds streams the lines, since a high goal has too many to keep.
func writeEveryOdds(cmd *cobra.Command, table *solver.Table, goal int) error {
	out, bar := cmd.OutOrStdout(), startProgressBeside(cmd, "Writing")
	defer bar.stop()

	const chunk = 64 << 10
	lines := []byte("me,opp,turn,roll,hold\n")
	for me := range goal {
		for opp := range goal {
			lines = appendTurnOdds(lines, table, me, opp)
			if len(lines) < chunk {
				continue
			}
			if cmd.Context().Err() != nil {
				return errStopped
			}
			if _, err := out.Write(lines); err != nil {
				return err
			}
			lines = lines[:0]
		}
		left := float64(goal-me-1) / float64(goal)
		bar.set(1 - left*left) // low scores have the most turn totals
	}
	_, err := out.Write(lines)
	return err
}

func appendTurnOdds(lines []byte, table *solver.Table, me, opp int) []byte {
	scores := strconv.Itoa(me) + "," + strconv.Itoa(opp) + ","
	for turn, odds := range table.Turn(me, opp) {
		lines = strconv.AppendInt(append(lines, scores...), int64(turn), 10)
		lines = strconv.AppendFloat(append(lines, ','), odds.Roll, 'f', 14, 64)
		lines = strconv.AppendFloat(append(lines, ','), odds.Hold, 'f', 14, 64)
		lines = append(lines, '\n')
	}
	return lines
}

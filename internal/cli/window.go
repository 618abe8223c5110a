package cli

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"pig/ai"
	"pig/controller"
	"pig/model"
	"pig/netlog"
)

// windowCommand is pig by itself, which opens the game.
func (p Program) windowCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "pig",
		Short: "Play Pig, the dice game",
		Long: `Pig is a dice race to 100. Roll to add to your turn total, or hold to bank it.
A 1 loses the turn total.

By itself, pig opens the window and goes on with an unfinished game. Given
--seed, --opponent, --goal or --first it starts a new one. Flags hold for that
run only.`,
		Example: `  pig
  pig --opponent optimal --first computer
  pig --opponent 'turn >= 21 + (opp - me) / 8'
  pig --server 192.168.1.20`,
	}
	flags := command.Flags()
	data, goal := dataFlag(command), goalFlag(command)
	server := flags.String("server", "", "send finished games to the Pig server at `HOST[:PORT]`")
	doneLine := flags.Bool("done-line", false, "close each record with a DONE line")
	opponent := flags.String("opponent", "", "the computer's `strategy`: a level such as easy, hold-at-N, keep-pace, optimal or a rule of your own")
	first := flags.String("first", "human", "`who` starts: human or computer")
	seed := flags.String("seed", "", "fix the first game's dice by this `text`")
	pace := flags.Duration("pace", controller.DefaultPace, "the time between the computer's moves; 0 removes every delay")
	suggest(command, "first", "human", "computer")
	suggest(command, "opponent", "easy", "medium", "hard", "perfect", "hold-at-20", "keep-pace", "optimal")

	command.RunE = func(*cobra.Command, []string) error {
		seat, known := map[string]model.Seat{"human": controller.Human, "computer": controller.Computer}[*first]
		if !known {
			return usagef("--first: give human or computer, not %q", *first)
		}
		launch := controller.Launch{
			DataDir:  *data,
			Server:   ifGiven(command, "server", server),
			DoneLine: ifGiven(command, "done-line", doneLine),
			Pace:     ifGiven(command, "pace", pace),
			Opponent: ifGiven(command, "opponent", opponent),
			Goal:     ifGiven(command, "goal", goal),
			First:    ifGiven(command, "first", &seat),
			Seed:     ifGiven(command, "seed", (*model.Seed)(seed)),
		}
		if err := cmp.Or(checkGoal(*goal), checkLaunch(launch)); err != nil {
			return err
		}
		if launch.Opponent != nil {
			if note := ai.Note(*launch.Opponent); note != nil {
				fmt.Fprintln(p.Stderr, "pig: note: --opponent:", note)
			}
		}
		return p.OpenWindow(launch)
	}
	return command
}

// maxSeedLength keeps a seed within one line of an exported record.
const maxSeedLength = 200

// checkLaunch also fills in the server's port, and a level's strategy.
func checkLaunch(launch controller.Launch) (err error) {
	if launch.Server != nil {
		if *launch.Server, err = netlog.ParseAddress(*launch.Server); err != nil {
			return usagef("--server: %w", err)
		}
	}
	if launch.Opponent != nil {
		if strategy, named := ai.Named(*launch.Opponent); named {
			*launch.Opponent = strategy
		}
		if _, err := ai.Parse(*launch.Opponent); err != nil {
			return usagef("--opponent: %w", err)
		}
	}
	if launch.Pace != nil {
		if err := controller.CheckPace(*launch.Pace); err != nil {
			return usagef("--pace: %w", err)
		}
	}
	if launch.Seed != nil && (*launch.Seed == "" || len(*launch.Seed) > maxSeedLength) {
		return usagef("--seed: give from 1 to %d bytes of text, not %d", maxSeedLength, len(*launch.Seed))
	}
	if launch.DataDir == "" {
		return usagef("--data: give a folder")
	}
	return nil
}

func ifGiven[T any](command *cobra.Command, flag string, value *T) *T {
	if command.Flags().Changed(flag) {
		return value
	}
	return nil
}

// suggest gives shells the values to complete a flag with.
func suggest(command *cobra.Command, flag string, values ...string) {
	// It fails only for a flag that does not exist.
	_ = command.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp))
}

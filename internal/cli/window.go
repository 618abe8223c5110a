package cli

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"pig/ai"
	"pig/internal/desktop/settings"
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
a seed, a player or a rule it starts a new one. Flags hold for that run only.`,
		Example: `  pig
  pig --opponent optimal --first computer
  pig --opponent 'turn >= 21 + (opp - me) / 8'
  pig --dice two-dice --seat Ann --seat Ben --seat computer:hard
  pig --bad 2 --safe 2
  pig --browser
  pig --server 192.168.1.20`,
	}
	flags := command.Flags()
	data, goal, chosenVariant := dataFlag(command), goalFlag(command), variantFlags(command)
	server := flags.String("server", "", "send finished games to the Pig server at `HOST[:PORT]`")
	doneLine := flags.Bool("done-line", false, "close each record with a DONE line")
	opponent := flags.String("opponent", "", "the computer's `strategy`: a level such as easy, hold-at-N, keep-pace, optimal or a rule of your own")
	first := flags.String("first", "human", "`who` starts: human or computer")
	seed := flags.String("seed", "", "fix the first game's dice by this `text`")
	pace := flags.Duration("pace", ai.DefaultPace, "the time between the computer's moves; 0 removes every delay")
	seats := flags.StringArray("seat", nil, "a `player`, as NAME or computer:STRATEGY; give it for each of 2 to 6 seats, in order")
	browser := flags.Bool("browser", false, "play the computer in a browser, which a screen reader can read; nobody else can connect")
	suggest(command, "seat", "computer:easy", "computer:medium", "computer:hard")
	suggest(command, "first", "human", "computer")
	suggest(command, "opponent", strategyNames()...)

	command.RunE = func(*cobra.Command, []string) error {
		if *first != "human" && *first != "computer" {
			return usagef("--first: give human or computer, not %q", *first)
		}
		launch := settings.Launch{
			DataDir:       *data,
			Server:        ifGiven(command, "server", server),
			DoneLine:      ifGiven(command, "done-line", doneLine),
			Pace:          ifGiven(command, "pace", pace),
			Opponent:      ifGiven(command, "opponent", opponent),
			Goal:          ifGiven(command, "goal", goal),
			ComputerFirst: ifGiven(command, "first", new(*first == "computer")),
			Seed:          ifGiven(command, "seed", (*model.Seed)(seed)),
		}
		variant, err := chosenVariant()
		if err != nil {
			return err
		}
		if slices.ContainsFunc(variantFlagNames, flags.Changed) {
			launch.Variant = &variant
		}
		if err := cmp.Or(checkExclusions(command), checkLaunch(launch)); err != nil {
			return err
		}
		if err := (model.Rules{Goal: *goal, Variant: variant}).Check(); err != nil {
			return usagef("--goal: %w", err)
		}
		if *browser {
			return p.playInBrowser(command.Context(), *data, *pace)
		}
		if command.Flags().Changed("seat") {
			players, err := parseSeats(*seats)
			if err != nil {
				return usagef("--seat: %w", err)
			}
			launch.Players = players
			for _, player := range players {
				p.noteStrategy("--seat", player.Strategy)
			}
		}
		p.noteStrategy("--opponent", *opponent)
		return p.OpenWindow(launch)
	}
	return command
}

func (p Program) noteStrategy(flag, strategy string) {
	if strategy == "" {
		return
	}
	if note := ai.Note(strategy); note != nil {
		fmt.Fprintf(p.Stderr, "pig: note: %s: %v\n", flag, note)
	}
}

// checkExclusions refuses a flag that another would leave without effect.
func checkExclusions(command *cobra.Command) error {
	for _, rule := range []struct {
		flag, reason string
		excludes     []string
	}{
		{"browser", "a game in the browser is set up on its page", append([]string{"opponent", "goal", "first", "seed", "seat", "server", "done-line"}, variantFlagNames...)},
		{"seat", "it names every player, and the first starts", []string{"opponent", "first"}},
	} {
		for _, other := range rule.excludes {
			if flags := command.Flags(); flags.Changed(rule.flag) && flags.Changed(other) {
				return usagef("--%s does not go with --%s: %s", rule.flag, other, rule.reason)
			}
		}
	}
	return nil
}

// maxSeedLength keeps a seed within one line of an exported record.
const maxSeedLength = 200

// checkLaunch also fills in the server's port, and spells a strategy in the usual way.
func checkLaunch(launch settings.Launch) (err error) {
	if launch.Server != nil {
		*launch.Server, err = netlog.ParseAddress(*launch.Server)
		if err != nil {
			return usagef("--server: %w", err)
		}
	}
	if launch.Opponent != nil {
		*launch.Opponent, err = parseStrategy(*launch.Opponent)
		if err != nil {
			return usagef("--opponent: %w", err)
		}
	}
	if launch.Pace != nil {
		if err := settings.CheckPace(*launch.Pace); err != nil {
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

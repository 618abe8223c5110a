package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/adrg/xdg"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"pig/ai"
	"pig/model"
)

// dataFlag adds --data. The folder is only named here: whoever stores something creates it.
func dataFlag(command *cobra.Command) *string {
	dir := command.Flags().String("data", filepath.Join(xdg.DataHome, "pig"), "the `folder` that holds everything Pig stores")
	_ = command.MarkFlagDirname("data") // fails only for a flag that does not exist
	return dir
}

// rulesFlags adds --goal and --dice. What it returns gives the rules, or why there are none.
func rulesFlags(command *cobra.Command) func() (model.Rules, error) {
	goal, dice := goalFlag(command), diceFlag(command)
	return func() (model.Rules, error) {
		rules := model.Rules{Goal: *goal, Dice: *dice}
		if err := rules.Check(); err != nil {
			return rules, usagef("--goal: %w", err)
		}
		return rules, nil
	}
}

func diceFlag(command *cobra.Command) *model.Dice {
	dice := new(model.Dice)
	var names []string
	for _, kind := range model.AllDice() {
		names = append(names, kind.String())
	}
	command.Flags().TextVar(dice, "dice", model.Classic, "the `kind` of dice: "+strings.Join(names, ", "))
	suggest(command, "dice", names...)
	return dice
}

// describeRules completes "a game ...".
func describeRules(rules model.Rules) string {
	if rules.Dice == model.Classic {
		return fmt.Sprintf("to %d", rules.Goal)
	}
	return fmt.Sprintf("of %v to %d", rules.Dice, rules.Goal)
}

// plainFlagError says what a flag takes, where pflag would pass on strconv's words.
func plainFlagError(command *cobra.Command, err error) error {
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok && command.Name() == "odds" && isDigit(unknown.GetSpecifiedName()) {
		return errors.New("scores and the turn total cannot be negative")
	}
	invalid, ok := errors.AsType[*pflag.InvalidValueError](err)
	if !ok {
		return err
	}
	var wanted string
	flag := invalid.GetFlag()
	switch kind := flag.Value.Type(); {
	case errors.Is(err, strconv.ErrRange):
		wanted = "a smaller number"
	case strings.Contains(kind, "int"):
		wanted = "a whole number"
	case strings.HasPrefix(kind, "float"):
		wanted = "a number"
	case kind == "duration":
		wanted = "a time with its unit, such as 700ms, 2s or 5m"
	case kind == "bool":
		wanted = "true or false"
	default:
		return fmt.Errorf("--%s: %w", flag.Name, invalid.Unwrap())
	}
	return fmt.Errorf("--%s: give %s, not %q", flag.Name, wanted, invalid.GetValue())
}

func isDigit(text string) bool { return len(text) == 1 && text >= "0" && text <= "9" }

func goalFlag(command *cobra.Command) *int {
	return command.Flags().Int("goal", model.DefaultGoal, "the `score` that wins, from 2 to 1000")
}

func jsonFlag(command *cobra.Command) *bool {
	return command.Flags().Bool("json", false, "print JSON, for programs")
}

func printJSON(out io.Writer, value any) error {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false) // a rule's >= stays readable
	return encoder.Encode(value)
}

// strategyNames are for a shell to complete.
func strategyNames() []string { return append(ai.LevelNames(), "hold-at-20", "keep-pace", "optimal") }

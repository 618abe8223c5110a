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

// rulesFlags adds --goal and the variant's. What it returns gives the rules, or why there are none.
func rulesFlags(command *cobra.Command) func() (model.Rules, error) {
	goal, chosen := goalFlag(command), variantFlags(command)
	return func() (model.Rules, error) {
		variant, err := chosen()
		if err != nil {
			return model.Rules{}, err
		}
		rules := model.Rules{Goal: *goal, Variant: variant}
		if err := rules.Check(); err != nil {
			return rules, usagef("--goal: %w", err)
		}
		return rules, nil
	}
}

var variantFlagNames = []string{"dice", "sides", "bad", "safe", "last-turn"}

// variantFlags adds those of variantFlagNames.
func variantFlags(command *cobra.Command) func() (model.Variant, error) {
	var spec model.Spec
	flags := command.Flags()
	flags.StringVar(&spec.Dice, "dice", model.Classic.String(), "the `kind` of dice: "+strings.Join(model.KindNames(), ", "))
	spec.Sides = flags.Int("sides", model.UsualSides, "the `number` of sides of one die, from 2 to 20")
	bad := flags.IntSlice("bad", []int{1}, "the `numbers` that lose the turn, such as 2 or 1,6")
	flags.IntVar(&spec.Safe, "safe", 0, "the `number` of throws at the start of each turn that cannot lose, up to 3")
	flags.BoolVar(&spec.LastTurn, "last-turn", false, "once someone banks the goal, every other player has one more turn")
	suggest(command, "dice", model.KindNames()...)
	return func() (model.Variant, error) {
		if _, err := (model.Spec{Dice: spec.Dice}).Variant(); err != nil {
			return model.Classic, usagef("--dice: %w", err)
		}
		spec.Bad = []model.Face{}
		for _, face := range *bad {
			spec.Bad = append(spec.Bad, model.Face(face))
		}
		variant, err := spec.Variant()
		if err != nil {
			return variant, usagef("%w", err)
		}
		return variant, nil
	}
}

// specJSON is a variant's keys in the commands' JSON, where the classic die goes without saying.
func specJSON(variant model.Variant) model.Spec {
	spec := variant.Spec()
	if variant == model.Classic {
		spec.Dice = ""
	}
	return spec
}

// describeRules completes "a game ...".
func describeRules(rules model.Rules) string {
	switch {
	case rules.Variant == model.Classic:
		return fmt.Sprintf("to %d", rules.Goal)
	case rules.Variant.HasHouseRules():
		return fmt.Sprintf("to %d (%v)", rules.Goal, rules.Variant)
	default:
		return fmt.Sprintf("of %v to %d", rules.Variant, rules.Goal)
	}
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
	case kind == "intSlice":
		wanted = "whole numbers with commas between them"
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

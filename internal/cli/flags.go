package cli

import (
	"encoding/json"
	"io"
	"path/filepath"

	"github.com/adrg/xdg"
	"github.com/spf13/cobra"

	"pig/model"
)

// dataFlag adds --data. The folder is only named here: whoever stores something creates it.
func dataFlag(command *cobra.Command) *string {
	dir := command.Flags().String("data", filepath.Join(xdg.DataHome, "pig"), "the `folder` that holds everything Pig stores")
	_ = command.MarkFlagDirname("data") // fails only for a flag that does not exist
	return dir
}

// goalFlag adds --goal; checkGoal vets its value.
func goalFlag(command *cobra.Command) *int {
	return command.Flags().Int("goal", model.DefaultGoal, "the `score` that wins, from 2 to 1000")
}

func checkGoal(goal int) error {
	if err := (model.Rules{Goal: goal}).Check(); err != nil {
		return usagef("--goal: %w", err)
	}
	return nil
}

func jsonFlag(command *cobra.Command) *bool {
	return command.Flags().Bool("json", false, "print JSON, for programs")
}

func printJSON(out io.Writer, value any) error {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false) // a rule's >= stays readable
	return encoder.Encode(value)
}

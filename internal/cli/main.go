// Package cli is Pig's command line, one file a command.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"pig/internal/desktop/settings"
)

// Program is what the commands need from the process around them.
type Program struct {
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	// OpenWindow runs the desktop game until it is closed.
	OpenWindow func(settings.Launch) error
	// OpenBrowser hands an address to the system's browser.
	OpenBrowser func(address string) error
}

// The exit codes.
const (
	exitOK      = 0
	exitFailure = 1
	exitUsage   = 2
)

// Run carries out one command line and returns its exit code.
func (p Program) Run(ctx context.Context, args []string) int {
	root := p.rootCommand()
	root.SetArgs(append([]string{}, args...)) // given nil, cobra would read os.Args
	root.SetIn(p.Stdin)
	root.SetOut(p.Stdout)
	root.SetErr(p.Stderr)

	// Whatever cobra refuses before a command starts is wrong usage.
	started := false
	markStart(root, &started)

	command, err := root.ExecuteContextC(ctx)
	switch {
	case err == nil:
		return exitOK
	case !started || errors.As(err, new(usageError)):
		fmt.Fprintf(p.Stderr, "pig: %v\nSee '%s --help'.\n", err, command.CommandPath())
		return exitUsage
	default:
		fmt.Fprintf(p.Stderr, "pig: %v\n", err)
		return exitFailure
	}
}

func markStart(command *cobra.Command, started *bool) {
	if run := command.RunE; run != nil {
		command.RunE = func(cmd *cobra.Command, args []string) error {
			*started = true
			return run(cmd, args)
		}
	}
	for _, sub := range command.Commands() {
		markStart(sub, started)
	}
}

// usageError is a command line that is wrong in itself, which exits with 2.
type usageError struct{ error }

func usagef(format string, args ...any) error {
	return usageError{fmt.Errorf(format, args...)}
}

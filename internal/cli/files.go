package cli

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"

	"github.com/spf13/cobra"

	"pig/internal/textfile"
	"pig/netlog"
	"pig/netlog/record"
)

// recordFiles are the FILE... of a command: files, folders of records, and "-" for standard input.
type recordFiles struct {
	cmd   *cobra.Command
	paths []string
	// failure names the bad files that games has passed over.
	failure error
	// garbled has, for each file, the first name that could not be read. Its games count all the same.
	garbled []error
}

// games gives the good files' games one at a time, so that input of any size fits in memory.
func (f *recordFiles) games(yield func(record.Game) bool) {
	noted := ""
	for _, path := range f.paths {
		stream := netlog.StreamPath(path)
		if path == "-" {
			stream = record.Stream(path, f.cmd.InOrStdin())
		}
		for game, err := range stream {
			if f.cmd.Context().Err() != nil {
				f.failure = errors.Join(f.failure, errStopped)
				return
			}
			if err != nil {
				f.failure = errors.Join(f.failure, err)
				continue
			}
			if err := game.CheckNames(); err != nil && game.Source != noted {
				noted, f.garbled = game.Source, append(f.garbled, fmt.Errorf("%s: %w", placeOfGame(game), err))
			}
			if !yield(game) {
				return
			}
		}
	}
}

// outcome prints a note on each garbled name, and joins the command's own error to the bad files'.
func (f *recordFiles) outcome(err error) error {
	for _, garbled := range f.garbled {
		fmt.Fprintf(f.cmd.ErrOrStderr(), "pig: note on %v\n", garbled)
	}
	return errors.Join(f.failure, err)
}

// gameWriter writes one game of several.
type gameWriter func(out io.Writer, game record.Game, first bool) error

// printEach writes each game as it comes, and after the last one, if there was any, the ending.
func printEach(out io.Writer, games iter.Seq[record.Game], write gameWriter, ending string) error {
	buffered, first := bufio.NewWriter(out), true
	for game := range games {
		if err := write(buffered, game, first); err != nil {
			return errors.Join(err, buffered.Flush())
		}
		first = false
	}
	if !first {
		_, _ = buffered.WriteString(ending) // Flush reports it
	}
	return buffered.Flush()
}

// printEachAsJSON writes one array, with an element for each game.
func printEachAsJSON[T any](out io.Writer, games iter.Seq[record.Game], element func(record.Game) (T, error)) error {
	return printEach(out, games, func(out io.Writer, game record.Game, first bool) error {
		value, err := element(game)
		if err != nil {
			return err
		}
		text, err := json.Marshal(value)
		if err != nil {
			return err
		}
		before := ","
		if first {
			before = "["
		}
		_, err = fmt.Fprintf(out, "%s%s", before, text)
		return err
	}, "]\n")
}

// needRecords is the cobra.PositionalArgs of a command that takes FILE...
func needRecords(_ *cobra.Command, paths []string) error {
	if len(paths) == 0 {
		return errors.New("name a record file, a folder of records, or - for standard input")
	}
	return nil
}

// placeOfGame is FILE:LINE.
func placeOfGame(game record.Game) string {
	return fmt.Sprintf("%s:%d", textfile.Printable(game.Source), game.Line)
}

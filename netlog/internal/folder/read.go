package folder

import (
	"errors"
	"fmt"
	"iter"
	"os"
	"path/filepath"

	"pig/internal/datafiles"
	"pig/internal/textfile"
	"pig/netlog/internal/format"
)

var errOwnFile = errors.New("this is one of Pig's own files, not a record; History and pig export give the saved games")

// Read gives the games in a file, or in a folder and the folders within it, and then the errors.
func Read(path string) iter.Seq2[format.Game, error] {
	return func(yield func(format.Game, error) bool) {
		info, err := os.Stat(path)
		switch {
		case err != nil:
			yield(format.Game{}, fileError(path, err))
		case !info.IsDir():
			readFile(path)(yield)
		default:
			readFolder(path, yield)
		}
	}
}

func readFolder(folder string, yield func(format.Game, error) bool) {
	var failed failures
	empty := true
	more := walk(folder, func(game format.Game, err error) bool {
		if !errors.Is(err, errOwnFile) {
			empty = false
			failed.add(err)
		}
		return err != nil || yield(game, nil)
	})
	if empty {
		yield(format.Game{}, fileError(folder, errors.New("the folder holds no records")))
	} else if err := failed.sumUp(folder); more && err != nil {
		yield(format.Game{}, err)
	}
}

func walk(folder string, yield func(format.Game, error) bool) (more bool) {
	entries, err := os.ReadDir(folder)
	more = err == nil || yield(format.Game{}, fileError(folder, err))
	for i := 0; more && i < len(entries); i++ {
		switch entry, path := entries[i], filepath.Join(folder, entries[i].Name()); {
		case textfile.IsHidden(entry.Name()), isClassResults(path):
		case entry.IsDir():
			more = walk(path, yield)
		case !entry.Type().IsRegular() && !linksToFile(path): // reading a pipe could wait for ever
			more = yield(format.Game{}, fileError(path, errors.New("this is not an ordinary file")))
		default:
			readFile(path)(func(game format.Game, err error) bool {
				more = yield(game, err)
				return more
			})
		}
	}
	return more
}

// isClassResults knows the folder in which Pig keeps its classes' spreadsheets, which are no records.
func isClassResults(path string) bool {
	dir, name := filepath.Split(path)
	if name != "classes" {
		return false
	}
	_, err := os.Lstat(dir + "class.db")
	return err == nil
}

func linksToFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

// readFile is the only place that opens a record.
func readFile(path string) iter.Seq2[format.Game, error] {
	return func(yield func(format.Game, error) bool) {
		if datafiles.Includes(path) {
			yield(format.Game{}, fileError(path, errOwnFile))
			return
		}
		file, err := os.Open(path)
		if err != nil {
			yield(format.Game{}, fileError(path, err))
			return
		}
		defer file.Close()
		format.Stream(path, file)(yield)
	}
}

func fileError(path string, err error) error {
	return fmt.Errorf("%s: %w", textfile.Printable(path), textfile.WithoutPath(err))
}

package netlog

import (
	"errors"
	"fmt"
	"iter"
	"os"
	"path/filepath"

	"pig/internal/textfile"
	"pig/netlog/record"
)

var errOwnFile = errors.New("this is one of Pig's own files, not a record; History and pig export give the saved games")

// StreamPath gives the games in a file, or in a folder and the folders within it, in order of
// name and without hidden files or Pig's own. One error, which names the bad files, may follow the games.
func StreamPath(path string) iter.Seq2[record.Game, error] {
	return func(yield func(record.Game, error) bool) {
		info, err := os.Stat(path)
		switch {
		case err != nil:
			yield(record.Game{}, fileError(path, err))
		case !info.IsDir():
			readFile(path)(yield)
		default:
			readFolder(path, yield)
		}
	}
}

// ReadPath is StreamPath with all the games in memory.
func ReadPath(path string) (games []record.Game, failure error) {
	for game, err := range StreamPath(path) {
		if err != nil {
			return games, err
		}
		games = append(games, game)
	}
	return games, nil
}

func readFolder(folder string, yield func(record.Game, error) bool) {
	var failed failures
	empty := true
	more := walk(folder, func(game record.Game, err error) bool {
		if !errors.Is(err, errOwnFile) {
			empty = false
			failed.add(err)
		}
		return err != nil || yield(game, nil)
	})
	if empty {
		yield(record.Game{}, fileError(folder, errors.New("the folder holds no records")))
	} else if err := failed.sumUp(folder); more && err != nil {
		yield(record.Game{}, err)
	}
}

func walk(folder string, yield func(record.Game, error) bool) (more bool) {
	entries, err := os.ReadDir(folder)
	more = err == nil || yield(record.Game{}, fileError(folder, err))
	for i := 0; more && i < len(entries); i++ {
		switch entry, path := entries[i], filepath.Join(folder, entries[i].Name()); {
		case textfile.IsHidden(entry.Name()), isClassResults(path):
		case entry.IsDir():
			more = walk(path, yield)
		case !entry.Type().IsRegular() && !linksToFile(path): // reading a pipe could wait for ever
			more = yield(record.Game{}, fileError(path, errors.New("this is not an ordinary file")))
		default:
			readFile(path)(func(game record.Game, err error) bool {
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
func readFile(path string) iter.Seq2[record.Game, error] {
	return func(yield func(record.Game, error) bool) {
		if textfile.IsDataFile(path) {
			yield(record.Game{}, fileError(path, errOwnFile))
			return
		}
		file, err := os.Open(path)
		if err != nil {
			yield(record.Game{}, fileError(path, err))
			return
		}
		defer file.Close()
		record.Stream(path, file)(yield)
	}
}

func fileError(path string, err error) error {
	return fmt.Errorf("%s: %w", textfile.Printable(path), textfile.WithoutPath(err))
}

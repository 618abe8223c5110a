package netlog

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// maxFileLine leaves room for an export whose seed is a whole command line.
const maxFileLine = 1 << 20

var errNoMoves = errors.New("there are no moves; a move is " + lineForm + ", as in 0:0:0:0:ROLL:3")

// Read reads every game in r, and checks it against the rules and against its
// seed and hash where they are given. It refuses r whole, as "NAME:LINE: cause".
func Read(name string, r io.Reader) ([]Game, error) {
	var games []Game
	records, sender := newReader(r, maxFileLine), senderOf(filepath.Base(name))
	for {
		game, err := records.next()
		if refusal, ok := errors.AsType[*lineError](err); ok {
			return nil, fmt.Errorf("%s:%d: %w", Printable(name), refusal.line, refusal.cause)
		}
		if err != nil {
			break
		}
		game.Source, game.Sender = name, sender
		games = append(games, game)
	}
	if len(games) == 0 {
		return nil, fmt.Errorf("%s:1: %w", Printable(name), errNoMoves)
	}
	return games, nil
}

// ReadPath reads a file, or every file in a folder and the folders within it,
// in order of name and leaving out hidden ones. For a folder it returns the
// good files' games together with a joined error that names each bad file.
func ReadPath(path string) ([]Game, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, fileError(path, err)
	}
	if !info.IsDir() {
		return readFile(path)
	}
	games, failures := readFolder(path)
	if len(games)+len(failures) == 0 {
		return nil, fileError(path, errors.New("the folder holds no records"))
	}
	return games, errors.Join(failures...)
}

func readFolder(folder string) (games []Game, failures []error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		failures = append(failures, fileError(folder, err))
	}
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		switch {
		case isHidden(entry.Name()):
		case entry.IsDir():
			more, failed := readFolder(path)
			games, failures = append(games, more...), append(failures, failed...)
		case !entry.Type().IsRegular() && !linksToFile(path): // reading a pipe could wait for ever
			failures = append(failures, fileError(path, errors.New("this is not an ordinary file")))
		default:
			more, err := readFile(path)
			if games = append(games, more...); err != nil {
				failures = append(failures, err)
			}
		}
	}
	return games, failures
}

// isHidden knows what file managers and office programs leave in a folder unseen.
func isHidden(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") || name == "__MACOSX" ||
		strings.EqualFold(name, "Thumbs.db") || strings.EqualFold(name, "desktop.ini")
}

func linksToFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

func readFile(path string) ([]Game, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, fileError(path, err)
	}
	defer file.Close()
	return Read(path, file)
}

func fileError(path string, err error) error {
	return fmt.Errorf("%s: %w", Printable(path), withoutPath(err))
}

// withoutPath is the bare cause, such as "no space left on device".
func withoutPath(err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return failure.Err
	}
	if failure, ok := errors.AsType[*os.LinkError](err); ok {
		return failure.Err
	}
	return err
}

package record

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"

	"pig/internal/textfile"
	"pig/model"
)

const (
	// maxFileLine leaves room for an export whose seed is a whole command line.
	maxFileLine = 1 << 20
	// smallInput is the most text whose games Stream keeps in memory.
	smallInput = 4 << 20
)

// ErrNoMoves is input without a game.
var ErrNoMoves = errors.New("there are no moves; a move is " + lineForm + ", as in 0:0:0:0:ROLL:3")

// Refusal is why a file is refused, and where.
type Refusal struct { //nolint:errname // "refusal" is the word that the docs use
	Name string
	textfile.LineError
	// NoRecord means that nothing up to that line looked like a move.
	NoRecord bool
}

func (r *Refusal) Error() string {
	return fmt.Sprintf("%s:%d: %v", textfile.Printable(r.Name), r.Line, r.Cause)
}

// scan gives each game as soon as it is read, and then a *Refusal if there is one.
func scan(name string, r io.Reader) iter.Seq2[Game, error] {
	return func(yield func(Game, error) bool) {
		records := newReader(r, maxFileLine)
		stored, sender := parseFileName(name)
		for games := 0; ; games++ {
			game, err := records.next()
			refusal, refused := errors.AsType[*textfile.LineError](err)
			if err != nil && !refused && games == 0 {
				refusal, refused = &textfile.LineError{Line: 1, Cause: ErrNoMoves}, true
			}
			if refused {
				yield(Game{}, &Refusal{name, *refusal, games == 0 && !records.sawMove})
			}
			game.Source, game.Stored, game.Sender = name, stored, sender
			if game.impliesComputer() {
				game.Players[1].Strategy = model.UnknownStrategy
			}
			if err != nil || !yield(game, nil) {
				return
			}
		}
	}
}

// Read is Stream with all the games in memory.
func Read(name string, r io.Reader) (games []Game, failure error) {
	for game, err := range scan(name, r) {
		if err != nil {
			return nil, err
		}
		games = append(games, game)
	}
	return games, nil
}

// Stream gives either every game or only an error, in memory that does not grow
// with the input. So it reads large input twice: to check it, and to give it.
func Stream(name string, r io.Reader) iter.Seq2[Game, error] {
	return func(yield func(Game, error) bool) {
		input := newRereader(r)
		defer input.close()
		var games []Game
		for game, err := range scan(name, input) {
			if err != nil {
				yield(Game{}, err)
				return
			}
			if input.size <= smallInput {
				games = append(games, game)
			}
		}
		if input.size > smallInput {
			scan(name, input.again())(yield)
			return
		}
		for _, game := range games {
			if !yield(game, nil) {
				return
			}
		}
	}
}

// ReadSent reads the one game that a connection carries, and no further than its
// end. more means that other moves had arrived too. With a *textfile.LineError come the moves before it.
func ReadSent(r io.Reader, lineLimit int) (game Game, more bool, err error) {
	records := newReader(r, lineLimit)
	records.lines.Suffices, records.doneEndsInput = records.ends, true
	_, err = records.next()
	if errors.Is(err, io.EOF) {
		err = &textfile.LineError{Line: 1, Cause: ErrNoMoves}
	}
	return records.game, bytes.Contains(records.lines.Unread, []byte(":")), err
}

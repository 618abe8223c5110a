package record

import (
	"cmp"
	"errors"
	"fmt"
	"io"

	"pig/internal/textfile"
	"pig/model"
)

const (
	// maxTitleLines is how many lines of other text may stand above a game.
	maxTitleLines = 100
	// maxMoves bounds the memory that one game takes. A usual game has 80, and the lobby can be set to allow this many.
	maxMoves = 1_000_000
)

// reader takes games one by one from a file or a connection.
type reader struct {
	lines   *textfile.Lines
	columns *columns // from the latest header row, or nil
	wonOn   int      // the line of the previous game's winning move, or 0
	// doneEndsInput has DONE before any game refused at once, where a file's is passed over.
	doneEndsInput bool
	// sawMove means that some line so far was a move, right or wrong.
	sawMove bool
	draft
}

// draft is the game being read.
type draft struct {
	header
	position model.Position
	last     *model.Event // the latest move or forfeit; nil before the first
	rolls    int          // of single dice
	titles   int
	title    *textfile.LineError // what to say if no game follows the first title
}

func newReader(r io.Reader, lineLimit int) *reader {
	return &reader{lines: textfile.NewLines(r, lineLimit)}
}

// next reads up to the end of a game: its winning hold, DONE or the end of the
// input. It fails with a *textfile.LineError, or with io.EOF when no game is left.
func (r *reader) next() (Game, error) {
	r.draft = draft{header: newHeader()}
	for {
		text, err := r.lines.Next()
		if errors.Is(err, io.EOF) {
			return r.atEnd()
		}
		if err != nil {
			return Game{}, err
		}
		ended, err := r.take(text)
		if err != nil && textfile.IsGarbled(text) && meantAsMove(text) {
			err = fmt.Errorf("%s has a character that cannot be read; %s", Excerpt(text), textfile.SaveAsUTF8)
		}
		if earlier, ok := errors.AsType[*textfile.LineError](err); ok {
			return Game{}, earlier
		} else if err != nil {
			return Game{}, &textfile.LineError{Line: r.lines.Number, Cause: err}
		}
		if ended {
			return r.game, nil
		}
	}
}

func (r *reader) atEnd() (Game, error) {
	switch {
	case r.last != nil:
		return r.game, nil
	case r.game.Line != 0:
		return Game{}, &textfile.LineError{Line: r.game.Line, Cause: errors.New(`no game follows this "#" line, which applies to the game below it`)}
	case r.title != nil:
		return Game{}, r.title
	}
	return Game{}, io.EOF
}

func (r *reader) take(text string) (ended bool, err error) {
	if line, ok := r.cleanMove(text); ok {
		return r.play(line)
	}
	if goal, ok := bareGoal(text); ok {
		return false, r.note("goal", goal)
	}
	if isComment(text) {
		return false, r.note(parseNote(text))
	}
	fields := r.columns.fields(text, r.game.Rules)
	if len(fields) == 0 {
		return false, nil
	}
	if isDone(fields) {
		return r.done()
	}
	line, err := parseMove(fields, r.game.Rules)
	r.sawMove = r.sawMove || err == nil || nearlyAMove().MatchString(text)
	switch {
	case err == nil:
		return r.play(line)
	case meantAsMove(text):
		return false, fmt.Errorf("expected %s, not %s: %w", r.expected(), Excerpt(text), cmp.Or(writingSlip(text), err))
	case r.last != nil:
		return false, fmt.Errorf("expected %s, not %s: close a game with DONE, or start a comment with #", r.expected(), Excerpt(text))
	}
	return false, r.passTitle(text)
}

func (r *reader) note(key, value string) error {
	if key == "" {
		return nil
	}
	if r.last != nil {
		return fmt.Errorf(`"# %s" belongs above a game's first move; if a new game starts here, close the one above with DONE`, key)
	}
	return r.set(r.lines.Number, key, value)
}

func (r *reader) passTitle(text string) error {
	if err := foreignFormat(text); err != nil {
		return err
	}
	if table := parseColumns(text); table != nil {
		r.columns = table
	}
	r.titles++
	if r.titles > maxTitleLines {
		return fmt.Errorf("%d lines of text and no move yet; a move is %s", maxTitleLines, lineForm)
	}
	if r.title == nil {
		r.title = &textfile.LineError{Line: r.lines.Number, Cause: fmt.Errorf(
			"%s is no move, and no game follows it; a move is %s, and a comment starts with #", Excerpt(text), lineForm)}
	}
	return nil
}

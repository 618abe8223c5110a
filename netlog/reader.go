package netlog

import (
	"errors"
	"fmt"
	"io"

	"pig/model"
)

// maxTitleLines is how many lines of other text may stand above a game.
const maxTitleLines = 100

// reader takes games one by one from a file or a connection.
type reader struct {
	lines   *lines
	columns *columns // from the latest header row, or nil
	wonOn   int      // the line of the previous game's winning move, or 0
	// doneEndsInput has DONE before any game refused at once, where a file's is passed over.
	doneEndsInput bool
	draft
}

// draft is the game being read.
type draft struct {
	header
	position model.Position
	last     *model.Event // nil before the first move
	rolls    int
	titles   int
	title    *lineError // what to say if no game follows the first title
}

func newReader(r io.Reader, lineLimit int) *reader {
	return &reader{lines: newLines(r, lineLimit)}
}

// next reads up to the end of a game: its winning hold, DONE or the end of the
// input. It fails with a *lineError, or with io.EOF when no game is left.
func (r *reader) next() (Game, error) {
	r.draft = draft{header: newHeader()}
	for {
		text, err := r.lines.next()
		if errors.Is(err, io.EOF) {
			return r.atEnd()
		}
		if err != nil {
			return Game{}, err
		}
		ended, err := r.take(text)
		if err != nil {
			return Game{}, &lineError{r.lines.number, err}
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
		return Game{}, &lineError{r.game.Line, errors.New(`no game follows this "#" line, which applies to the game below it`)}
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
	fields := r.columns.fields(text)
	if len(fields) == 0 {
		return false, nil
	}
	if isDone(fields) {
		return r.done()
	}
	line, err := parseMove(fields)
	switch {
	case err == nil:
		return r.play(line)
	case meantAsMove(text):
		return false, fmt.Errorf("expected %s, not %s: %w", r.expected(), excerpt(text), err)
	case r.last != nil:
		return false, fmt.Errorf("expected %s, not %s: close a game with DONE, or start a comment with #", r.expected(), excerpt(text))
	}
	return false, r.passTitle(text)
}

// cleanMove is the quick way with nearly every line: it is spelled just as Wire would spell it.
func (r *reader) cleanMove(text string) (line moveLine, ok bool) {
	if r.last == nil || r.columns != nil || text == "" {
		return line, false
	}
	line = lineFor(r.position, model.Hold())
	if face := text[len(text)-1]; face != 'D' {
		line.move = model.Roll(model.Face(face - '0'))
	}
	return line, string(line.appendTo(make([]byte, 0, 32))) == text
}

// expected spells out the next line as far as the game so far fixes it.
func (r *reader) expected() string {
	if r.last == nil {
		return "a first move such as 0:0:0:0:ROLL:3"
	}
	hold := lineFor(r.position, model.Hold()).String()
	return hold[:len(hold)-len("END")] + "ROLL:face or " + hold
}

func (r *reader) note(key, value string) error {
	if key == "" {
		return nil
	}
	if r.last != nil {
		return fmt.Errorf(`"# %s" belongs above a game's first move; if a new game starts here, close the one above with DONE`, key)
	}
	return r.set(r.lines.number, key, value)
}

func (r *reader) passTitle(text string) error {
	if err := foreignFormat(text); err != nil {
		return err
	}
	if table := parseColumns(text); table != nil {
		r.columns = table
	}
	if r.titles++; r.titles > maxTitleLines {
		return fmt.Errorf("%d lines of text and no move yet; a move is %s", maxTitleLines, lineForm)
	}
	if r.title == nil {
		r.title = &lineError{r.lines.number, fmt.Errorf(
			"%s is no move, and no game follows it; a move is %s, and a comment starts with #", excerpt(text), lineForm)}
	}
	return nil
}

// done closes the game. After a won game's own end there is none to close.
func (r *reader) done() (ended bool, err error) {
	if r.game.Line == 0 && r.doneEndsInput {
		return false, errNoMoves
	}
	if r.last == nil {
		return r.game.Line != 0, nil
	}
	r.wonOn = 0
	if r.position.Situation().HoldWins() && !r.has("result") {
		return r.play(lineFor(r.position, model.Hold()))
	}
	return true, nil
}

func (r *reader) play(line moveLine) (won bool, err error) {
	if r.last == nil {
		if err := r.begin(line); err != nil {
			return false, err
		}
	}
	if line != lineFor(r.position, line.move) {
		return false, mismatch(line, r.position, r.last)
	}
	after, err := r.position.Apply(line.seat, line.move)
	if err != nil {
		return false, fmt.Errorf("expected %s, not %v: %w", r.expected(), line, err)
	}
	if err := r.checkDie(line.move); err != nil {
		return false, err
	}
	if r.last == nil {
		r.last = new(model.Event)
	}
	*r.last = model.Event{Seat: line.seat, Move: line.move, Before: r.position, After: after}
	r.position, r.game.Record.Moves = after, append(r.game.Record.Moves, line.move)
	if _, won = after.Winner(); !won {
		return false, nil
	}
	if r.has("result") {
		return false, fmt.Errorf(`this move wins at the goal, against the "# result" on line %d`, r.header.lines["result"])
	}
	r.wonOn = r.lines.number
	return true, nil
}

// begin sets the game up for its first move, whose player is the starter.
func (r *reader) begin(first moveLine) (err error) {
	if r.wonOn != 0 && first.scores != [2]int{} {
		return fmt.Errorf(`the game was won on line %d, so no move can follow; a new game starts at 0:0, and another goal needs "# goal: N" above its game`, r.wonOn)
	}
	if r.game.Line == 0 {
		r.game.Line = r.lines.number
	}
	record := &r.game.Record
	if r.has("first") && first.seat != record.First {
		return fmt.Errorf("player %d moves first here, but line %d names player %d", first.seat, r.header.lines["first"], record.First)
	}
	if first.seat == 1 {
		record.First = 1
	}
	r.position, err = model.Start(record.Rules, record.First)
	return err
}

func (r *reader) checkDie(move model.Move) error {
	if move.IsHold() || r.game.Seed == "" {
		return nil
	}
	r.rolls++
	if face := r.game.Seed.Face(r.rolls); face != move.Face() {
		return fmt.Errorf("roll %d shows %d, but the seed on line %d gives %d", r.rolls, move.Face(), r.header.lines["seed"], face)
	}
	return nil
}

// ends reports whether text would end the game if it were the next line.
func (r *reader) ends(text string) bool {
	if r.last == nil {
		return false
	}
	fields := r.columns.fields(text)
	line, err := parseMove(fields)
	return isDone(fields) || err == nil && line == lineFor(r.position, model.Hold()) && r.position.Situation().HoldWins()
}

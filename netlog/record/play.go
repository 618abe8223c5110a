package record

import (
	"fmt"
	"strings"

	"pig/model"
)

// The reader's side of the rules: each move is played on the game being read.

// cleanMove is the quick way with nearly every line: it is spelled just as Wire would spell it.
func (r *reader) cleanMove(text string) (line moveLine, ok bool) {
	if r.last == nil || r.columns != nil || text == "" {
		return line, false
	}
	move, count := model.Hold(), r.game.Rules.Variant.Count()
	if last := len(text) - 1; text[last] != 'D' && last > 2 {
		faces := [...]model.Face{model.Face(text[last-2] - '0'), model.Face(text[last] - '0')}
		move = model.Roll(faces[len(faces)-count:]...)
	}
	line = lineFor(r.position, move)
	return line, string(line.appendTo(make([]byte, 0, 64))) == text
}

// expected spells out the next line as far as the game so far fixes it.
func (r *reader) expected() string {
	rules := r.game.Rules
	if r.last == nil {
		example := moveLine{seats: rules.Seats(), scores: rules.HeadStarts, move: model.Roll([]model.Face{model.Face(min(3, rules.Variant.Sides())), 5}[:rules.Variant.Count()]...)}
		return "a first move such as " + example.String()
	}
	hold := lineFor(r.position, model.Hold()).String()
	return strings.TrimSuffix(hold, "END") + "ROLL" + strings.Repeat(":face", rules.Variant.Count()) + " or " + hold
}

// done closes the game. After a won game's own end there is none to close.
func (r *reader) done() (ended bool, err error) {
	if r.game.Line == 0 && r.doneEndsInput {
		return false, ErrNoMoves
	}
	if r.last == nil {
		return r.game.Line != 0, r.complete()
	}
	r.wonOn = 0
	if r.position.Situation().HoldWins() && !r.has("result") {
		return r.play(lineFor(r.position, model.Hold()))
	}
	return true, nil
}

func (r *reader) play(line moveLine) (over bool, err error) {
	if r.last == nil {
		if err := r.begin(line); err != nil {
			return false, err
		}
	}
	want := lineFor(r.position, line.move)
	want.forfeit = line.forfeit
	if line != want {
		return false, fmt.Errorf("expected %v, not %v: %s", want, line, likelyCause(line, want, r.position, r.last))
	}
	if line.forfeit.Happened() {
		return r.forfeit(line.forfeit)
	}
	if len(r.game.Moves) == maxMoves {
		return false, fmt.Errorf("a game may have up to %d moves; does this one never end?", maxMoves)
	}
	event, err := r.position.Play(line.seat, line.move)
	if err != nil {
		return false, fmt.Errorf("expected %s, not %v: %w", r.expected(), line, err)
	}
	if err := r.checkDie(line.move); err != nil {
		return false, err
	}
	if r.last == nil {
		r.last = new(model.Event)
	}
	*r.last, r.position, r.game.Moves = event, event.After, append(r.game.Moves, line.move)
	if _, won := r.position.Winner(); !won {
		return false, nil
	}
	if r.has("result") {
		return false, fmt.Errorf(`this move wins at the goal, against the "# result" on line %d`, r.header.lines["result"])
	}
	r.wonOn = r.lines.Number
	return true, nil
}

// forfeit takes a player out of a game of three or more, and ends it if that leaves one.
func (r *reader) forfeit(forfeit model.Forfeit) (over bool, err error) {
	game, err := model.NewGame(r.game.Record, "")
	if err == nil {
		err = game.Forfeit(forfeit)
	}
	if err != nil {
		return false, err
	}
	r.last = &model.Event{Seat: forfeit.Loser, Forfeit: forfeit, Before: r.position, After: game.Position()}
	r.game.Record, r.position = game.Record(), game.Position()
	_, over = game.Winner()
	if over && r.has("result") {
		return false, fmt.Errorf(`this ends the game, against the "# result" on line %d`, r.header.lines["result"])
	}
	return over, nil
}

// begin sets the game up for its first move, whose player is the starter.
func (r *reader) begin(first moveLine) (err error) {
	if r.wonOn != 0 && first.scores != r.game.Rules.HeadStarts && r.game.Rules.IsPlain() {
		return fmt.Errorf(`the game was won on line %d, so no move can follow; a new game starts at 0:0, and another goal needs "# goal: N" above its game`, r.wonOn)
	}
	if r.game.Line == 0 {
		r.game.Line = r.lines.Number
	}
	if err := r.complete(); err != nil {
		return err
	}
	record := &r.game.Record
	if r.has("first") && first.seat != record.First {
		return fmt.Errorf("player %d moves first here, but line %d names player %d", first.seat, r.header.lines["first"], record.First)
	}
	if first.seat >= 0 && int(first.seat) < record.Rules.Seats() {
		record.First = first.seat
	}
	r.position, err = model.Start(record.Rules, record.First)
	return err
}

func (r *reader) checkDie(move model.Move) error {
	if move.IsHold() || r.game.Seed == "" {
		return nil
	}
	for _, shown := range move.Faces() {
		r.rolls++
		if face := r.game.Seed.Face(r.rolls, r.game.Rules.Variant.Sides()); face != shown {
			return fmt.Errorf("roll %d shows %d, but the seed on line %d gives %d", r.rolls, shown, r.header.lines["seed"], face)
		}
	}
	return nil
}

// ends reports whether text would end the game if it were the next line.
func (r *reader) ends(text string) bool {
	if r.last == nil {
		return false
	}
	fields := r.columns.fields(text, r.game.Rules)
	line, err := parseMove(fields, r.game.Rules)
	if isDone(fields) || err != nil || line != lineFor(r.position, line.move) {
		return isDone(fields)
	}
	after, err := r.position.Apply(line.seat, line.move)
	_, won := after.Winner()
	return err == nil && won
}

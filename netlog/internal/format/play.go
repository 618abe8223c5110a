package format

import (
	"fmt"

	"pig/model"
)

// The reader's side of the rules: each move is played on the game being read.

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

// done closes the game. After a won game's own end there is none to close.
func (r *reader) done() (ended bool, err error) {
	if r.game.Line == 0 && r.doneEndsInput {
		return false, ErrNoMoves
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
	if len(r.game.Record.Moves) == maxMoves {
		return false, fmt.Errorf("a game may have up to %d moves; does this one never end?", maxMoves)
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

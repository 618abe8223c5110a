package format

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"pig/model"
)

// DoneLine closes a game.
const DoneLine = "DONE\n"

// Wire is the record as it is sent: one line a move and nothing else.
// It refuses a game that these lines alone would misreport.
func Wire(r model.Record) ([]byte, model.Replay, error) {
	replay, err := r.Replay()
	switch {
	case err != nil:
	case r.Rules.Goal != model.DefaultGoal:
		err = fmt.Errorf("the game is to %d, and only games to %d can be sent: the format has no place for another goal", r.Rules.Goal, model.DefaultGoal)
	case r.Forfeit.Happened():
		err = errors.New("the game ended by a resignation or a claim, which the format has no place for")
	case len(r.Moves) == 0:
		err = errors.New("the game has no moves to send")
	default:
		return appendMoves(nil, replay), replay, nil
	}
	return nil, replay, err
}

// Export is the game as a file, which it checks by reading it back.
func Export(g Game) ([]byte, error) {
	replay, err := g.Record.Replay()
	if err != nil {
		return nil, err
	}
	text := append(appendMoves(exportNotes(g, replay), replay), DoneLine...)
	if _, err := newReader(bytes.NewReader(text), maxFileLine).next(); err != nil {
		return nil, fmt.Errorf("the export would not read back: %w", err)
	}
	return text, nil
}

func exportNotes(g Game, replay model.Replay) []byte {
	text := fmt.Appendf(nil, "# goal: %d\n", g.Record.Rules.Goal)
	if g.Names != [2]string{} {
		text = fmt.Appendf(text, "# names: %s, %s\n", quoteValue(g.Names[0]), quoteValue(g.Names[1]))
	}
	if g.Seed != "" {
		text = fmt.Appendf(text, "# seed: %s\n", quoteValue(string(g.Seed)))
		if g.Hash == "" {
			g.Hash = g.Seed.Hash()
		}
	}
	if g.Hash != "" {
		text = fmt.Appendf(text, "# hash: %s\n", quoteValue(g.Hash))
	}
	if len(g.Record.Moves) == 0 {
		text = fmt.Appendf(text, "# first: %d\n", g.Record.First)
	}
	if g.Record.Forfeit.Happened() {
		text = fmt.Appendf(text, "# result: %s\n", forfeitResult(g.Record.Forfeit))
	} else if DoneWouldWin(replay) {
		text = fmt.Appendf(text, "# result: %s\n", resultUnfinished)
	}
	return text
}

// DoneWouldWin reports whether a bare DONE after these moves stands for the winning hold.
func DoneWouldWin(replay model.Replay) bool { return replay.End.Situation().HoldWins() }

func appendMoves(text []byte, replay model.Replay) []byte {
	text = slices.Grow(text, len(replay.Events)*len("99:99:1:10:ROLL:6\n"))
	for i := range replay.Events {
		event := &replay.Events[i]
		text = append(lineFor(event.Before, event.Move).appendTo(text), '\n')
	}
	return text
}

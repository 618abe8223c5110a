package record

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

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
	case !r.Rules.IsPlain():
		err = fmt.Errorf("the game is to %s, and only games of two players with one die, no house rule and no head start can be sent", DescribeRules(r.Rules))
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
	replay, err := g.Replay()
	if err != nil {
		return nil, err
	}
	text := appendMoves(exportNotes(g, replay), replay)
	if g.Forfeit.Happened() && g.Rules.Seats() > model.MinSeats {
		text = appendEvent(text, &model.Event{Forfeit: g.Forfeit, Before: replay.End})
	}
	text = append(text, DoneLine...)
	again, err := newReader(bytes.NewReader(text), maxFileLine).next()
	if err == nil && again.Rules != g.Rules {
		err = errors.New("the format has no place for its rules")
	}
	if err != nil {
		return nil, fmt.Errorf("the export would not read back: %w", err)
	}
	return text, nil
}

// NamesLine is the "# names:" line, or empty if nobody has one.
func NamesLine(names ...string) []byte {
	if cmp.Or(names...) == "" {
		return nil
	}
	quoted := make([]string, len(names))
	for seat, name := range names {
		quoted[seat] = quoteValue(name)
	}
	return fmt.Appendf(nil, "# names: %s\n", strings.Join(quoted, ", "))
}

func exportNotes(g Game, replay model.Replay) []byte {
	text := fmt.Appendf(nil, "# goal: %s\n", DescribeRules(g.Rules))
	text = append(text, NamesLine(g.Players.Names()...)...)
	var computers []int
	var ids []string
	for seat, player := range g.Players {
		ids = append(ids, quoteValue(cmp.Or(player.ID, noID)))
		if player.IsComputer() {
			computers = append(computers, seat)
		}
	}
	if slices.ContainsFunc(g.Players, func(player model.Player) bool { return player.ID != "" }) {
		text = fmt.Appendf(text, "# player ids: %s\n", strings.Join(ids, ", "))
	}
	if g.Code != "" {
		text = fmt.Appendf(text, "# lobby game: %s\n", quoteValue(g.Code))
	}
	if g.Helped {
		text = fmt.Appendf(text, "# helped: %s\n", helpedYes)
	}
	// The plain game keeps the form of the first release, which had no such line.
	if computers != nil && (!g.Rules.IsPlain() || !g.impliesComputer()) {
		text = fmt.Appendf(text, "# computer seats: %s\n", joinNumbers(computers, " "))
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
	if len(g.Moves) == 0 {
		text = fmt.Appendf(text, "# first: %d\n", g.First)
	}
	if forfeit := g.Forfeit; forfeit.Happened() && g.Rules.Seats() == model.MinSeats {
		text = fmt.Appendf(text, "# result: %s\n", forfeitResult(forfeit))
	} else if !forfeit.Happened() && DoneWouldWin(replay) {
		text = fmt.Appendf(text, "# result: %s\n", resultUnfinished)
	}
	return text
}

// DoneWouldWin reports whether a bare DONE after these moves stands for the winning hold.
func DoneWouldWin(replay model.Replay) bool { return replay.End.Situation().HoldWins() }

func appendMoves(text []byte, replay model.Replay) []byte {
	text = slices.Grow(text, len(replay.Events)*len("99:99:1:10:ROLL:6\n"))
	for event := range replay.All {
		text = appendEvent(text, &event)
	}
	return text
}

func appendEvent(text []byte, event *model.Event) []byte {
	line := lineFor(event.Before, event.Move)
	line.forfeit = event.Forfeit
	return append(line.appendTo(text), '\n')
}

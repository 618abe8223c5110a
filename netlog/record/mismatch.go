package record

import (
	"errors"
	"fmt"
	"strings"

	"pig/model"
)

// likelyCause explains a line whose numbers are not those of the game, by the
// mistake in a client that would most likely write it. last is the move before.
func likelyCause(got, want moveLine, at model.Position, last *model.Event) string {
	after, err := at.Apply(at.Current(), got.move)
	switch {
	case got.seats == model.MinSeats && got.seat != 0 && got.seat != 1:
		return "the players are 0 and 1"
	case !at.Rules().IsPlain():
		return causeByRules(got, want, last)
	case last != nil && last.LosesTurn && got.seat == last.Seat && got.move.IsHold():
		return "a ROLL:1 ends the turn by itself, with no END line"
	case last != nil && got == lineFor(last.Before, last.Move):
		return "the line before is repeated"
	case err == nil && isAfterTheMove(got, want, after):
		return "a line has the numbers from before its move, not after"
	case last == nil:
		return "a game starts at 0:0 with nothing at stake; is its beginning missing?"
	case last.Move.IsHold() && got.seat == want.seat && got.scores != want.scores && got.scores == lineFor(last.Before, last.Move).scores:
		return "END adds the turn total to its player's score"
	case startsAGame(got) && want.scores != got.scores:
		return "if a new game starts here, close the one above with DONE"
	case got.scores != want.scores:
		return scoreCause(got, want, *last)
	case got.seat != want.seat:
		return seatCause(want, *last)
	case last.EndsTurn():
		return "the turn total starts again at 0 with each turn"
	}
	return "the turn total is the sum of this turn's earlier rolls; is a line missing?"
}

// causeByRules is for the games that no pupil's client sends, so it only names the rule.
func causeByRules(got, want moveLine, last *model.Event) string {
	switch {
	case last == nil && got.scores != want.scores:
		return `a game starts from the head starts on its "# goal" line, or from 0; is its beginning missing?`
	case got.scores != want.scores:
		return "the scores are those before the move, player 0's first; is a line missing?"
	case got.seat != want.seat:
		return fmt.Sprintf("it is player %d's turn", want.seat)
	}
	return `the turn total is what this turn's earlier rolls gave; is a line missing, or are the rules on the "# goal" line wrong?`
}

func isAfterTheMove(got, want moveLine, after model.Position) bool {
	next := lineFor(after, got.move)
	return got.scores == next.scores && (got.seat == want.seat || got.seat == next.seat) &&
		(got.turnTotal == next.turnTotal || got.scores != want.scores)
}

func startsAGame(line moveLine) bool {
	return line.scores == [model.MaxSeats]int{} && line.turnTotal == 0
}

func scoreCause(got, want moveLine, last model.Event) string {
	banked := want.scores
	banked[want.seat] += want.turnTotal
	switch {
	case got.scores == [model.MaxSeats]int{want.scores[1], want.scores[0]}:
		return "the scores are swapped; player 0's comes first, whoever is to move"
	case got.scores == banked && got.seat != want.seat:
		return "is the END line of the turn above missing?"
	case got.scores == banked:
		return "a score counts banked points only, not the turn total"
	case last.LosesTurn:
		return "a ROLL:1 loses the turn total and leaves the scores as they were"
	}
	return "a score changes only at END, by the turn total; is a line missing?"
}

func seatCause(want moveLine, last model.Event) string {
	if last.EndsTurn() {
		return fmt.Sprintf("the turn has passed to player %d", want.seat)
	}
	return fmt.Sprintf("it is player %d's turn until END or ROLL:1; is a line missing?", want.seat)
}

// writingSlip explains a line that does not parse by how a client wrote it,
// where that says more than which field is wrong. Otherwise it is nil.
func writingSlip(text string) error {
	switch {
	case strings.ContainsFunc(text, isBinary):
		return errors.New("this is not plain text; in Java, use a PrintWriter and not writeUTF or writeObject")
	case strings.HasPrefix(text, "b'"), strings.HasPrefix(text, "['"):
		return errors.New("this is how Python prints bytes or a list; send the lines themselves")
	case strings.Contains(text, `\n`), strings.Contains(text, "/n"):
		return errors.New("the line end is spelled out as two characters; send a real one")
	}
	return nil
}

package record

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"pig/internal/textfile"
	"pig/model"
)

const lineForm = "human-score:computer-score:current-player:turn-total:action"

// moveLine is what one line of a record says.
type moveLine struct {
	seats     int
	scores    [model.MaxSeats]int
	seat      model.Seat
	turnTotal int
	move      model.Move
	// forfeit stands in the move's place. Only a game of three or more has such lines.
	forfeit model.Forfeit
}

func lineFor(before model.Position, move model.Move) moveLine {
	line := moveLine{seat: before.Current(), turnTotal: before.TurnTotal(), move: move}
	line.seats = copy(line.scores[:], before.Scores())
	return line
}

func (m moveLine) appendTo(text []byte) []byte {
	for _, score := range m.scores[:m.seats] {
		text = append(strconv.AppendInt(text, int64(score), 10), ':')
	}
	text = append(strconv.AppendInt(text, int64(m.seat), 10), ':')
	text = append(strconv.AppendInt(text, int64(m.turnTotal), 10), ':')
	switch {
	case m.forfeit.Happened():
		text = append(text, strings.ToUpper(string(m.forfeit.Reason))...)
		return strconv.AppendInt(append(text, ':'), int64(m.forfeit.Loser), 10)
	case m.move.IsHold():
		return append(text, "END"...)
	}
	text = append(text, "ROLL"...)
	for _, face := range m.move.Faces() {
		text = strconv.AppendInt(append(text, ':'), int64(face), 10)
	}
	return text
}

func (m moveLine) String() string { return string(m.appendTo(nil)) }

// Where cells are parted by semicolons or tabs, a spreadsheet may write 3 as 3,00.
var decimalComma = textfile.Pattern(`(\d),0+\b`)

// splitFields cuts a line at whatever people and spreadsheets put between and
// around its fields. Being this free cannot misread a move, because each of
// its numbers must then agree with the game so far.
func splitFields(text string) []string {
	text = norm.NFKC.String(text)
	if i := strings.IndexByte(text, '#'); i >= 0 && !spoiledCell().MatchString(text[i:]) {
		text = text[:i]
	}
	if strings.Contains(text, ",0") && strings.ContainsAny(text, ";\t") {
		text = decimalComma().ReplaceAllString(text, "$1")
	}
	return strings.FieldsFunc(text, isFieldBreak)
}

func isFieldBreak(letter rune) bool {
	switch letter {
	case ':', ';', ',', '|', ' ', '\t', '\f', '"', '\'', '`', '=', '>':
		return true
	}
	return letter > unicode.MaxASCII && unicode.In(letter, unicode.White_Space, unicode.Cf, unicode.Quotation_Mark)
}

// wholeNumber also takes a spreadsheet's 11.00 and 1.1E+01.
func wholeNumber(field string) (int, bool) {
	if number, err := strconv.Atoi(field); err == nil {
		return number, true
	}
	number, err := strconv.ParseFloat(field, 64)
	if err != nil || number != math.Trunc(number) || math.Abs(number) > math.MaxInt32 || strings.ContainsAny(field, "xX_") {
		return 0, false
	}
	return int(number), true
}

func isRoll(field string) bool { return strings.EqualFold(field, "ROLL") }
func isHold(field string) bool {
	return strings.EqualFold(field, "END") || strings.EqualFold(field, "HOLD")
}
func isDone(fields []string) bool { return len(fields) == 1 && strings.EqualFold(fields[0], "DONE") }

// numberName is what the docs call the field at index i.
func numberName(i, seats int) string {
	switch {
	case i >= seats:
		return [...]string{"current-player", "turn-total"}[i-seats]
	case seats == model.MinSeats:
		return [...]string{"human-score", "computer-score"}[i]
	default:
		return fmt.Sprintf("score of player %d", i)
	}
}

func parseMove(fields []string, rules model.Rules) (moveLine, error) {
	line := moveLine{seats: rules.Seats()}
	numbers := make([]int, line.seats+2, model.MaxSeats+2)
	for i := range numbers {
		if i == len(fields) {
			return moveLine{}, fmt.Errorf("the line stops before its %s; was it cut short?", numberName(i, line.seats))
		}
		var ok bool
		numbers[i], ok = wholeNumber(fields[i])
		if ok {
			continue
		}
		if isRoll(fields[i]) || isHold(fields[i]) {
			count := [...]string{"four", "five", "six", "seven", "eight"}[line.seats-model.MinSeats]
			return moveLine{}, fmt.Errorf("%s numbers come before the action, not %d", count, i)
		}
		return moveLine{}, fmt.Errorf("the %s must be a whole number, not %s", numberName(i, line.seats), Excerpt(fields[i]))
	}
	copy(line.scores[:], numbers[:line.seats])
	line.seat, line.turnTotal = model.Seat(numbers[line.seats]), numbers[line.seats+1]
	rest, err := line.parseAction(fields[len(numbers):], rules.Variant)
	switch {
	case err != nil || len(rest) == 0:
		return line, err
	case len(rest) >= len(numbers):
		return line, errors.New("more follows the action; is the line end after each move missing?")
	}
	err = fmt.Errorf("nothing may follow the action but a # comment, yet %s does", Excerpt(rest[0]))
	if _, isNumber := wholeNumber(rest[0]); isNumber && len(line.move.Faces()) == 1 {
		err = fmt.Errorf(`%w; a game with two dice needs a line such as "# goal: 100, two-dice" above it`, err)
	}
	return line, err
}

// parseAction fills in the move or the forfeit, and gives the fields after it.
func (m *moveLine) parseAction(fields []string, variant model.Variant) (rest []string, err error) {
	if len(fields) == 0 {
		return nil, errors.New("the line stops before its action; was it cut short?")
	}
	action, rest := fields[0], fields[1:]
	switch reason := model.ForfeitReason(strings.ToLower(action)); {
	case isHold(action):
		return rest, nil
	case m.seats > model.MinSeats && (reason == model.Resigned || reason == model.Claimed):
		if len(rest) > 0 {
			if loser, ok := wholeNumber(rest[0]); ok {
				m.forfeit = model.Forfeit{Reason: reason, Loser: model.Seat(loser)}
				return rest[1:], nil
			}
		}
		return nil, fmt.Errorf("%s needs the player who left, as in %[1]s:2", strings.ToUpper(action))
	case !isRoll(action):
		return nil, unknownAction(action)
	case len(rest) < variant.Count() && variant.Count() == 1:
		return nil, errors.New("ROLL needs the face that the die showed, as in ROLL:4")
	case len(rest) < variant.Count():
		return nil, errors.New("ROLL needs the face of each die, as in ROLL:4:2")
	}
	faces := make([]model.Face, variant.Count())
	for i := range faces {
		face, ok := wholeNumber(rest[i])
		if !ok {
			return nil, fmt.Errorf("a die shows 1 to %d, not %s", variant.Sides(), Excerpt(rest[i]))
		}
		faces[i] = model.Face(face)
	}
	m.move = model.Roll(faces...)
	return rest[len(faces):], nil
}

func unknownAction(action string) error {
	upper, hint := strings.ToUpper(action), ""
	_, isNumber := wholeNumber(action)
	switch {
	case isNumber:
		hint = `; is there a number too many, the word ROLL missing, or a line such as "# goal: 100, 3 seats" above the game?`
	case upper == "DONE":
		hint = "; DONE stands on a line of its own"
	case slices.ContainsFunc([]string{"ROLL", "END", "HOLD"}, func(word string) bool { return strings.HasPrefix(word, upper) }):
		hint = "; was the line cut short?"
	case strings.HasPrefix(upper, "ROLL"):
		hint = "; is the colon after ROLL missing?"
	case strings.HasPrefix(upper, "END"):
		hint = "; is the line end after each move missing?"
	}
	return fmt.Errorf("the action must be ROLL:face or END, not %s%s", Excerpt(action), hint)
}

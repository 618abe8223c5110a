package format

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"pig/model"
)

const lineForm = "human-score:computer-score:current-player:turn-total:action"

// moveLine is what one line of a record says.
type moveLine struct {
	scores    [2]int
	seat      model.Seat
	turnTotal int
	move      model.Move
}

func lineFor(before model.Position, move model.Move) moveLine {
	return moveLine{[2]int{before.Score(0), before.Score(1)}, before.Current(), before.TurnTotal(), move}
}

func (m moveLine) appendTo(text []byte) []byte {
	for _, number := range [...]int{m.scores[0], m.scores[1], int(m.seat), m.turnTotal} {
		text = append(strconv.AppendInt(text, int64(number), 10), ':')
	}
	if m.move.IsHold() {
		return append(text, "END"...)
	}
	return strconv.AppendInt(append(text, "ROLL:"...), int64(m.move.Face()), 10)
}

func (m moveLine) String() string { return string(m.appendTo(nil)) }

// Where cells are parted by semicolons or tabs, a spreadsheet may write 3 as 3,00.
var decimalComma = regexp.MustCompile(`(\d),0+\b`)

// splitFields cuts a line at whatever people and spreadsheets put between and
// around its fields. Being this free cannot misread a move, because each of
// its numbers must then agree with the game so far.
func splitFields(text string) []string {
	text = norm.NFKC.String(text)
	if i := strings.IndexByte(text, '#'); i >= 0 && !spoiledCell.MatchString(text[i:]) {
		text = text[:i]
	}
	if strings.Contains(text, ",0") && strings.ContainsAny(text, ";\t") {
		text = decimalComma.ReplaceAllString(text, "$1")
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

var numberNames = [...]string{"human-score", "computer-score", "current-player", "turn-total"}

func parseMove(fields []string) (moveLine, error) {
	var numbers [len(numberNames)]int
	for i, name := range numberNames {
		if i == len(fields) {
			return moveLine{}, fmt.Errorf("the line stops before its %s; was it cut short?", name)
		}
		var ok bool
		if numbers[i], ok = wholeNumber(fields[i]); ok {
			continue
		}
		if isRoll(fields[i]) || isHold(fields[i]) {
			return moveLine{}, fmt.Errorf("four numbers come before the action, not %d", i)
		}
		return moveLine{}, fmt.Errorf("the %s must be a whole number, not %s", name, Excerpt(fields[i]))
	}
	move, err := parseAction(fields[len(numbers):])
	return moveLine{[2]int{numbers[0], numbers[1]}, model.Seat(numbers[2]), numbers[3], move}, err
}

func parseAction(fields []string) (model.Move, error) {
	if len(fields) == 0 {
		return model.Move{}, errors.New("the line stops before its action; was it cut short?")
	}
	action, rest := fields[0], fields[1:]
	move := model.Hold()
	switch {
	case isHold(action):
	case !isRoll(action):
		return move, unknownAction(action)
	case len(rest) == 0:
		return move, errors.New("ROLL needs the face that the die showed, as in ROLL:4")
	default:
		face, ok := wholeNumber(rest[0])
		if !ok {
			return move, fmt.Errorf("a die shows 1 to %d, not %s", model.Sides, Excerpt(rest[0]))
		}
		move, rest = model.Roll(model.Face(face)), rest[1:]
	}
	if len(rest) >= len(numberNames) {
		return move, errors.New("more follows the action; is the line end after each move missing?")
	}
	if len(rest) > 0 {
		return move, fmt.Errorf("nothing may follow the action but a # comment, yet %s does", Excerpt(rest[0]))
	}
	return move, nil
}

func unknownAction(action string) error {
	upper, hint := strings.ToUpper(action), ""
	_, isNumber := wholeNumber(action)
	switch {
	case isNumber:
		hint = "; is there a number too many, or the word ROLL missing?"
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

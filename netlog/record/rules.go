package record

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"pig/internal/textfile"
	"pig/model"
)

// All of a game's rules stand on its "# goal:" line. The first release takes any
// other "#" line for a comment, but refuses a goal that is more than a number. The second
// refuses the words of the house rules there. So neither can misread a game with other rules.

const rulesExample = `"# goal: 100, two-dice, 3 seats, head starts 0 20 0" or "# goal: 100, sides 10, bad 1 6, safe 2, last turn"`

// DescribeRules is the value of "# goal:".
func DescribeRules(rules model.Rules) string {
	text := strconv.Itoa(rules.Goal)
	if rules.Variant != model.Classic {
		text += ", " + rules.Variant.String()
	}
	if rules.Seats() != model.MinSeats {
		text += fmt.Sprintf(", %d seats", rules.Seats())
	}
	if rules.HeadStarts != [model.MaxSeats]int{} {
		text += ", head starts " + joinNumbers(rules.HeadStarts[:min(max(rules.Seats(), 0), model.MaxSeats)], " ")
	}
	return text
}

// parseRules reads what DescribeRules wrote, with the parts after the goal in any order.
func parseRules(value string) (rules model.Rules, err error) {
	var ok bool
	rules.Goal, ok = wholeNumber(value)
	if ok {
		return rules, rules.Check()
	}
	fields := splitFields(strings.ReplaceAll(strings.ToLower(value), "head-start", "head start"))
	if len(fields) > 1 {
		rules.Goal, ok = wholeNumber(fields[0])
	}
	if !ok {
		return rules, fmt.Errorf("the goal must be a whole number, not %s", Excerpt(value))
	}
	var headStarts []int
	var variant []string
	given := map[string]bool{}
	for fields = fields[1:]; len(fields) > 0; {
		var part string
		number, isNumber := wholeNumber(fields[0])
		switch pair := strings.Join(fields[:min(2, len(fields))], " "); {
		case isNumber && (strings.HasSuffix(pair, " seats") || strings.HasSuffix(pair, " players")):
			part, fields, rules = "seats", fields[2:], rules.WithSeats(number)
		case isNumber && variant == nil:
			return rules, fmt.Errorf("the goal must be a whole number, not %s; other rules follow it as in %s", Excerpt(value), rulesExample)
		case pair == "head starts" || pair == "head start":
			headStarts = leadingPoints(fields[2:])
			part, fields = "head starts", fields[2+len(headStarts):]
		default:
			variant, fields = append(variant, textfile.Shorten(fields[0], 60, "...")), fields[1:]
			continue
		}
		if given[part] {
			return rules, fmt.Errorf("the %s are given twice", part)
		}
		given[part] = true
	}
	rules.Variant, err = model.ParseVariant(cmp.Or(strings.Join(variant, " "), model.Classic.String()))
	if err != nil {
		return rules, errors.New(textfile.Printable(err.Error()) + "; the rules are written as in " + rulesExample)
	}
	if err := rules.Check(); err != nil {
		return rules, err
	}
	if given["head starts"] && len(headStarts) != rules.Seats() {
		return rules, fmt.Errorf("there must be a head start for each of the %d seats, not %d", rules.Seats(), len(headStarts))
	}
	copy(rules.HeadStarts[:], headStarts)
	return rules, rules.Check()
}

// leadingPoints are the numbers that fields start with, short of one that counts the seats.
func leadingPoints(fields []string) (points []int) {
	for i, field := range fields {
		number, ok := wholeNumber(field)
		if !ok || i+1 < len(fields) && (fields[i+1] == "seats" || fields[i+1] == "players") {
			break
		}
		points = append(points, number)
	}
	return points
}

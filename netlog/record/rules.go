package record

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"pig/internal/textfile"
	"pig/model"
)

// All of a game's rules stand on its "# goal:" line. The first release takes any
// other "#" line for a comment, but refuses a goal that is more than a number,
// so it can misread no game with other rules.

const rulesExample = `"# goal: 100, two-dice, 3 seats, head starts 0 20 0"`

// DescribeRules is the value of "# goal:".
func DescribeRules(rules model.Rules) string {
	text := strconv.Itoa(rules.Goal)
	if rules.Dice != model.Classic {
		text += ", " + rules.Dice.String()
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
	given := map[string]bool{}
	for fields = fields[1:]; len(fields) > 0; {
		var size int
		part := "dice"
		number, isNumber := wholeNumber(fields[0])
		switch pair := strings.Join(fields[:min(2, len(fields))], " "); {
		case isNumber && (strings.HasSuffix(pair, " seats") || strings.HasSuffix(pair, " players")):
			part, size, rules = "seats", 2, rules.WithSeats(number)
		case isNumber:
			return rules, fmt.Errorf("the goal must be a whole number, not %s; other rules follow it as in %s", Excerpt(value), rulesExample)
		case pair == "head starts" || pair == "head start":
			headStarts = leadingPoints(fields[2:])
			part, size = "head starts", 2+len(headStarts)
		default:
			rules.Dice, size, err = leadingDice(pair)
			if err != nil {
				return rules, err
			}
		}
		if given[part] {
			return rules, fmt.Errorf("the %s are given twice", part)
		}
		given[part], fields = true, fields[size:]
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

// leadingDice reads a kind of dice from both of two words, or from the first.
func leadingDice(pair string) (dice model.Dice, size int, err error) {
	first, _, two := strings.Cut(pair, " ")
	dice, err = model.ParseDice(pair)
	if err == nil && two {
		return dice, 2, nil
	}
	dice, err = model.ParseDice(textfile.Shorten(first, 60, "..."))
	if err != nil {
		err = errors.New(textfile.Printable(err.Error()) + "; the rules are written as in " + rulesExample)
	}
	return dice, 1, err
}

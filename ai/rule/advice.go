package rule

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/expr-lang/expr/file"

	"pig/internal/textfile"
	"pig/internal/words"
)

// explainSyntax names what stopped Expr's parser in a pupil's terms, with what to type where that is clear.
func (s *source) explainSyntax(err error) *SlipError {
	stopped, ok := errors.AsType[*file.Error](err)
	if !ok {
		return slipAt(0, "rule.unreadable", words.With{"cause": Printable(err.Error())})
	}
	spot := min(max(stopped.From, 0), len(s.letters))
	if strings.Contains(stopped.Message, "EOF") {
		spot = len(s.letters)
	}
	return cmp.Or(
		s.slashComment(spot), s.quotationMark(), s.assignment(), s.misspelling(otherLanguages, spot), s.loneBar(), s.loneBracket(),
		s.twoTests(spot), s.misspelling(missingSigns, spot), s.misplaced(spot),
	)
}

// slashComment finds a // that was meant to start a comment, before the spot where reading stopped.
func (s *source) slashComment(spot int) *SlipError {
	_, stoppedAt := s.wordFrom(spot)
	for _, slashes := range slices.Backward(s.floorDivisions) {
		isProse := startsWithLetter(stoppedAt) && len(stoppedAt) > 1 && !isName(stoppedAt) || spot == slashes
		_, divisor := s.wordFrom(slashes + len("//"))
		isOwn := startsWithLetter(divisor) && strings.Contains(string(s.letters), "let "+divisor)
		if slashes <= spot && (isProse || s.readsAsComment(slashes, nil) && !isOwn) {
			return slipAt(slashes, "rule.type_comment")
		}
	}
	return nil
}

func (s *source) quotationMark() *SlipError {
	for spot, letter := range s.letters {
		inWord := spot > 0 && spot+1 < len(s.letters) && unicode.IsLetter(s.letters[spot-1]) && unicode.IsLetter(s.letters[spot+1])
		switch {
		case inWord: // an apostrophe
		case letter == '"' || letter == '\'' || letter == '`':
			return slipAt(spot, "rule.quotes")
		case unicode.Is(unicode.Quotation_Mark, letter):
			return slipAt(spot, "rule.curly_quotes")
		}
	}
	return nil
}

// spelling is a pattern whose group is the spot of a slip, with the advice for it.
type spelling struct {
	pattern func() *regexp.Regexp
	advice  string
}

var (
	otherLanguages = []spelling{
		{textfile.Pattern(`(?i)^\s*((?:hold|stop|bank)\s+(?:after|at|on)\s+\w+\s+(?:rolls?|throws?))`), "rule.type_rolls"},
		{textfile.Pattern(`(?i)^\s*(hold|roll|stop|bank|return|when|def|lambda)(?:\s*:|\s+[\pL\d(?])`), "rule.type_only_the_test"},
		{textfile.Pattern(`(?is)^\s*(if)\b.*\b(?:hold|stop|bank|return)\b`), "rule.type_only_the_test"},
		{textfile.Pattern(`\b(?:and|or)\s+([<>=!]=?)`), "rule.type_whole_tests"},
		{textfile.Pattern(`(?i)\b(elif|then)\b`), "rule.type_choice"},
		{textfile.Pattern(`^\s*(if)\b[^{]*$`), "rule.type_choice"},
		{textfile.Pattern(`(=>|>\s+=)`), "rule.type_at_least"},
		{textfile.Pattern(`(=<|<\s+=)`), "rule.type_at_most"},
		{textfile.Pattern(`(<>|=/=|=!)`), "rule.type_unequal"},
		{textfile.Pattern(`[^=<>!](===|=|\bis\b)(?:[^=]|$)`), "rule.type_equal"},
	}
	missingSigns = []spelling{
		{textfile.Pattern(`(?:\b\d+|\))\s*(x\b|\(|me\b|opp\b|turn\b|goal\b|rolls\b)`), "rule.type_times"},
		{textfile.Pattern(`\d(,)\d`), "rule.type_decimal_point"},
	}
)

// misspelling finds one of spellings that opens the rule, or is at or next to the spot.
func (s *source) misspelling(spellings []spelling, spot int) *SlipError {
	text := string(s.letters)
	for _, spelling := range spellings {
		for _, at := range spelling.pattern().FindAllStringSubmatchIndex(text, -1) {
			from, to := utf8.RuneCountInString(text[:at[2]]), utf8.RuneCountInString(text[:at[3]])
			if strings.TrimSpace(text[:at[2]]) == "" || from-1 <= spot && spot <= to {
				return slipAt(from, spelling.advice)
			}
		}
	}
	return nil
}

var (
	assigned = textfile.Pattern(`(?m)^\s*(let\s+)?(\pL\w*)\s*=[^=<>!]`)
	lone     = textfile.Pattern(`[^&|]([&|])[^&|]`)
)

// assignment finds a name that is given a value as in Python, without let or without the semicolon.
func (s *source) assignment() *SlipError {
	text := string(s.letters)
	for _, at := range assigned().FindAllStringSubmatchIndex(text, -1) {
		hasLet, name := at[2] >= 0, text[at[4]:at[5]]
		if hasLet && !strings.Contains(text[at[1]:], ";") || !hasLet && !isName(name) && strings.Contains(text[at[1]:], name) {
			return slipAt(utf8.RuneCountInString(text[:at[4]]), "rule.type_let")
		}
	}
	return nil
}

// loneBar finds & or | by itself. Expr reads on past a |, so it may be far from where reading stopped.
func (s *source) loneBar() *SlipError {
	text := string(s.letters)
	if at := lone().FindStringSubmatchIndex(text); at != nil {
		return slipAt(utf8.RuneCountInString(text[:at[2]]), "rule.type_and_or")
	}
	return nil
}

func (s *source) loneBracket() *SlipError {
	const opening, closing = "([{", ")]}"
	var open []int
	for spot, letter := range s.letters {
		kind := strings.IndexRune(closing, letter)
		switch {
		case strings.ContainsRune(opening, letter):
			open = append(open, spot)
		case kind < 0:
		case len(open) > 0 && s.letters[open[len(open)-1]] == rune(opening[kind]):
			open = open[:len(open)-1]
		default:
			return slipAt(spot, "rule.bracket_not_opened", words.With{"typed": string(letter), "missing": opening[kind : kind+1]})
		}
	}
	if len(open) == 0 {
		return nil
	}
	spot := open[len(open)-1]
	kind := strings.IndexRune(opening, s.letters[spot])
	return slipAt(spot, "rule.bracket_not_closed", words.With{"typed": opening[kind : kind+1], "missing": closing[kind : kind+1]})
}

var (
	joiner     = textfile.Pattern(`\b(and|or|if|else)\b|&&|\|\||[?:;]`)
	comparison = textfile.Pattern(`[\w)]\s*([<>]=?|[=!]=|\bin\b)\s*[-\w(\[]`)
)

// twoTests finds a comparison on each side of the spot, with nothing that joins them.
func (s *source) twoTests(spot int) *SlipError {
	before, after := joiner().Split(string(s.letters[:spot]), -1), joiner().Split(string(s.letters[spot:]), -1)
	if comparison().MatchString(before[len(before)-1]) && comparison().MatchString(after[0]) {
		return slipAt(spot, "rule.two_tests")
	}
	return nil
}

func (s *source) misplaced(spot int) *SlipError {
	spot, word := s.wordFrom(spot)
	if startsWithLetter(word) && !isName(word) && !slices.Contains(keywords, word) && !strings.Contains(string(s.letters), "let "+word) {
		return slipAt(spot, "rule.unknown_name", words.With{"typed": word})
	}
	if word != "" {
		return slipAt(spot, "rule.misplaced", words.With{"typed": Printable(word)})
	}
	if n := len(s.pythonIfs); n > 0 && !slices.Contains(s.letters[s.pythonIfs[n-1]:], ':') {
		return slipAt(s.pythonIfs[n-1], "rule.type_choice")
	}
	return slipAt(spot, "rule.stops_early")
}

func (s *source) unknownName(name string, spot int, own []string) *SlipError {
	if meant, found := nearName(name, slices.Concat(own, variables[:])); found {
		return slipAt(spot, "rule.did_you_mean", words.With{"typed": name, "meant": meant})
	}
	for _, slashes := range s.floorDivisions {
		if divisor, _ := s.wordFrom(slashes + len("//")); divisor == spot {
			return slipAt(slashes, "rule.type_comment")
		}
	}
	return slipAt(spot, "rule.unknown_name", words.With{"typed": name})
}

func unknownFunction(name string, spot int) *SlipError {
	if strings.EqualFold(name, "pow") {
		return slipAt(spot, "rule.type_power")
	}
	if slices.Contains(variables[:], name) {
		return slipAt(spot+len(name), "rule.type_times")
	}
	if meant, found := nearName(name, functions); found {
		return slipAt(spot, "rule.did_you_mean", words.With{"typed": Printable(name), "meant": meant})
	}
	return slipAt(spot, "rule.functions", words.With{"functions": strings.Join(functions, ", ")})
}

// nearName is the first of names that typed is one slip from, or a longer form of, as opponent is of opp.
func nearName(typed string, names []string) (string, bool) {
	typed = strings.ToLower(typed)
	for _, name := range names {
		lower := strings.ToLower(name)
		if len(typed) > 1 && isOneSlipApart(typed, lower) || len(lower) > 2 && strings.HasPrefix(typed, lower) {
			return name, true
		}
	}
	return "", false
}

// isOneSlipApart allows a letter that is added, left out or changed, or two neighbours that are swapped.
func isOneSlipApart(a, b string) bool {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for a != "" && b != "" && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return len(a) <= 1 && len(b) <= 1 || len(a) == 2 && b == a[1:]+a[:1]
}

package room

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"pig/internal/textfile"
	"pig/internal/words"
)

// lookAlikes gives, for a character that no code has, those that it may have been mistaken for in either case.
var lookAlikes = [128]string{
	'A': "4", 'B': "36R", 'E': "3F", 'G': "69C", 'I': "JT", 'L': "7J", 'O': "CD", 'Q': "9D", 'U': "V", 'Z': "7",
	'0': "CD", '1': "7JT", '2': "7", '5': "6", '8': "369",
}

// sameShapes are the Cyrillic and Greek capitals that are drawn like Latin ones.
var sameShapes = strings.NewReplacer(
	"С", "C", "Н", "H", "К", "K", "М", "M", "Р", "P", "Т", "T", "Х", "X", "У", "Y", "З", "3", "О", "O",
	"Η", "H", "Κ", "K", "Μ", "M", "Ν", "N", "Ρ", "P", "Τ", "T", "Χ", "X", "Υ", "Y", "Ο", "O",
)

// link matches one, with or without its scheme and its /g/, /c/ or /class/, and captures the code.
var link = textfile.Pattern(`(?:/(?:G|C|CLASS)/|(?:[.:]|//)\w+/(?:(?:G|C|CLASS)/)?)([^/?#\s]+)`)

// Typed is what a person may have meant by a code or a link that they typed.
type Typed struct {
	// Readings are the stretches of the text that could be a code, or one slip away from one.
	Readings []string
	// Meanings are all the codes that any of the readings is, or looks like.
	Meanings []string
}

// Parse finds the possible codes in typed text.
func Parse(text string) Typed {
	found := readings(text)
	return Typed{found, meanings(found)}
}

// DidYouMean gives the refusal with this message id if just one of the codes is one slip away, and otherwise nil.
func (t Typed) DidYouMean(id string, codes []string) error {
	var near []string
	for _, code := range codes {
		if slices.ContainsFunc(t.Readings, func(reading string) bool { return oneSlipFrom(reading, code) }) {
			near = append(near, code)
		}
	}
	if len(near) != 1 {
		return nil
	}
	return Refuse(NotFound, id, words.With{"code": near[0]})
}

func readings(typed string) (found []string) {
	const longestText, mostReadings = 500, 20
	text := sameShapes.Replace(strings.ToUpper(norm.NFKC.String(typed[:min(len(typed), longestText)])))
	if found := link().FindStringSubmatch(text); found != nil {
		text = found[1]
	}
	parts := strings.FieldsFunc(text, func(r rune) bool { return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	parts = slices.DeleteFunc(parts, func(part string) bool { return part == "GAME" || part == "CLASS" || part == "CODE" })
	// A code may be typed in groups, such as "K7 M3P".
	for start := range parts {
		reading := ""
		for _, part := range parts[start:] {
			reading += part
			if len(reading) > codeLength+1 {
				break
			}
			if len(reading) >= codeLength-1 {
				found = append(found, reading)
			}
		}
	}
	return found[:min(len(found), mostReadings)]
}

func meanings(readings []string) (codes []string) {
	for _, reading := range readings {
		if len(reading) != codeLength {
			continue
		}
		starts := []string{""}
		for _, typed := range reading {
			letters := lookAlikes[typed]
			if strings.ContainsRune(codeLetters, typed) {
				letters = string(typed)
			}
			var longer []string
			for _, start := range starts {
				for _, letter := range letters {
					longer = append(longer, start+string(letter))
				}
			}
			starts = longer
		}
		codes = append(codes, starts...)
	}
	return codes
}

// alikeFor counts how many characters at the start of typed are, or look like, those of code.
func alikeFor(typed, code string) (n int) {
	for n < min(len(typed), len(code)) && (typed[n] == code[n] || strings.IndexByte(lookAlikes[typed[n]], code[n]) >= 0) {
		n++
	}
	return n
}

// looksLike reports whether typed is code, or could have been read for it.
func looksLike(typed, code string) bool {
	return len(typed) == len(code) && alikeFor(typed, code) == len(code)
}

// oneSlipFrom reports whether typed is code with one character wrong, missing or added, or with two swapped.
func oneSlipFrom(typed, code string) bool {
	same := alikeFor(typed, code)
	typed, code = typed[same:], code[same:]
	if typed == "" || code == "" {
		return len(typed)+len(code) <= 1
	}
	swapped := len(typed) > 1 && len(code) > 1 &&
		looksLike(typed[:1], code[1:2]) && looksLike(typed[1:2], code[:1]) && looksLike(typed[2:], code[2:])
	return swapped || looksLike(typed[1:], code[1:]) || looksLike(typed[1:], code) || looksLike(typed, code[1:])
}

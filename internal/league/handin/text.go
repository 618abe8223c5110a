package handin

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"pig/internal/textfile"
)

const zipMark = "PK\x03\x04"

var (
	errDocument = errors.New("this is a document, a picture or an archive; save it as plain text, CSV or an .xlsx workbook")
	// documentMarks start a zip, a PDF, rich text, an older Office file, a PNG and a JPEG.
	documentMarks = []string{zipMark, "%PDF-", `{\rtf`, "\xd0\xcf\x11\xe0", "\x89PNG", "\xff\xd8\xff"}
)

func linesOf(data []byte) (lines []string, err error) {
	if slices.ContainsFunc(documentMarks, func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }) {
		return nil, errDocument
	}
	if len(data) > maxText {
		return nil, fmt.Errorf("a file of rules may have %d MB, and this has more", maxText>>20)
	}
	reader := textfile.NewLines(bytes.NewReader(data), 2*maxText)
	for {
		line, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return lines, nil
		} else if err != nil {
			return nil, err
		}
		if codeFence().MatchString(line) {
			line = ""
		}
		lines = append(lines, line)
	}
}

var (
	codeFence = textfile.Pattern("^```\\w*\\s*$")
	quoted    = textfile.Pattern("(?s)^[\"'`“”„‘’«]+(.*?)[\"'`“”‘’»]+$")
	// A label is words alone. With a sign among them, as in "if me > opp:", they are part of the rule.
	label     = textfile.Pattern(`^((?:\s*#.*\n)*)\s*(\pL[\pL\pM\pN '’.()-]*)[:：]`)
	condition = textfile.Pattern(`(?i)^(if|elif|else|otherwise|unless|when)\b`)
)

// unquote takes off the quotes that a shell's habits, a word processor or a spreadsheet put around a rule.
func unquote(rule string) string {
	return strings.TrimSpace(quoted().ReplaceAllString(strings.TrimSpace(rule), "$1"))
}

// splitLabel takes a label such as "Answer:" off all that a pupil wrote.
func splitLabel(written string) (rule, taken string) {
	rule = unquote(written)
	parts := label().FindStringSubmatch(rule)
	if parts == nil || isStrategy(rule) || condition().MatchString(parts[2]) {
		return rule, ""
	}
	return parts[1] + unquote(rule[len(parts[0]):]), parts[2]
}

// isUsualLabel is true of one that says only that a rule follows.
func isUsualLabel(text string) bool {
	h := readHeading(text)
	return h.isRule || h.isResponse
}

func (r *reader) withoutLabel(place, written string) string {
	rule, taken := splitLabel(written)
	if taken != "" && !isUsualLabel(taken) && isStrategy(rule) {
		r.note(place, "%s is taken for a label, and is no part of the rule", excerpt(taken))
	}
	return rule
}

// textOfPage is what a pupil typed into a web page's editor, and the page's title. The heading of a
// page with a title is the platform's, what is struck out is gone, and a raised number is a power.
func textOfPage(page string) (text, title string, err error) {
	root, err := html.Parse(strings.NewReader(page))
	if err != nil {
		return "", "", err
	}
	var typed strings.Builder
	var visit func(n *html.Node)
	visit = func(n *html.Node) {
		switch {
		case n.DataAtom == atom.Title && n.FirstChild != nil:
			title = n.FirstChild.Data
		case n.DataAtom == atom.Script, n.DataAtom == atom.Style, n.DataAtom == atom.H1 && title != "":
		case n.DataAtom == atom.S, n.DataAtom == atom.Del, n.DataAtom == atom.Strike:
		case n.DataAtom == atom.Sup:
			typed.WriteString("**(")
			for child := range n.ChildNodes() {
				visit(child)
			}
			typed.WriteString(")")
		case n.Type == html.TextNode:
			typed.WriteString(n.Data)
		default:
			isBlock := slices.Contains([]atom.Atom{atom.P, atom.Div, atom.Br, atom.Li, atom.Pre, atom.Tr}, n.DataAtom)
			if isBlock {
				typed.WriteString("\n")
			}
			for child := range n.ChildNodes() {
				visit(child)
			}
			if isBlock && n.FirstChild != nil {
				typed.WriteString("\n")
			}
		}
	}
	visit(root)
	return blankLines().ReplaceAllString(typed.String(), "\n"), title, nil
}

var blankLines = textfile.Pattern(`\s*\n\s*`)

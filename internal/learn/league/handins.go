package league

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"pig/ai"
	"pig/internal/datafiles"
	"pig/internal/textfile"
)

// maxFileSize is a thousand of the longest rules.
const maxFileSize = 1 << 20

// HandIn is an entry with where it was found.
type HandIn struct {
	Entry
	// Place is FILE or FILE:LINE.
	Place string
	// Err is why the file could not be read. The entry is then empty.
	Err error
}

// Read finds the hand-ins in a file, or in a folder and the folders within it. Equal names are told apart.
func Read(path string) ([]HandIn, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", textfile.Printable(path), textfile.WithoutPath(err))
	}
	if !info.IsDir() {
		return tellApart(readFile(path, nameOfFile(filepath.Base(path)))), nil
	}
	var handIns []HandIn
	err = fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error {
		file := filepath.Join(path, name)
		switch {
		case err != nil:
			handIns = append(handIns, HandIn{Place: file, Err: textfile.WithoutPath(err)})
		case name == ".":
		case textfile.IsHidden(entry.Name()) && entry.IsDir():
			return fs.SkipDir
		case !textfile.IsHidden(entry.Name()) && !entry.IsDir() && !datafiles.Includes(file):
			if info, err := os.Stat(file); err == nil && !info.Mode().IsRegular() { // reading a pipe could wait for ever
				handIns = append(handIns, HandIn{Place: file, Err: errors.New("this is not an ordinary file")})
			} else {
				handIns = append(handIns, readFile(file, nameOfFile(name))...)
			}
		}
		if len(handIns) > MaxEntries {
			return fs.SkipAll
		}
		return nil
	})
	return tellApart(handIns), err
}

// MaxEntries is ten classes. Read may stop once it has found more.
const MaxEntries = 300

// ReadFrom finds the hand-ins in one file's text.
func ReadFrom(place string, text io.Reader) []HandIn { return tellApart(readText(place, place, text)) }

func nameOfFile(name string) string { return strings.TrimSuffix(name, filepath.Ext(name)) }

func readFile(path, pupil string) []HandIn {
	file, err := os.Open(path)
	if err != nil {
		return []HandIn{{Place: path, Err: textfile.WithoutPath(err)}}
	}
	defer file.Close()
	return readText(path, pupil, file)
}

// readText takes a file as one pupil's rule, or else as a table or a list of many.
func readText(place, pupil string, text io.Reader) []HandIn {
	lines, err := linesOf(text)
	if err != nil {
		return []HandIn{{Place: place, Err: err}}
	}
	whole := HandIn{Entry: Entry{pupil, unquote(strings.Join(lines, "\n"))}, Place: place}
	if isRule(whole.Rule) {
		return []HandIn{whole}
	}
	rows := rowsOfList(lines)
	for _, comma := range ",;\t" {
		if table := rowsOfTable(lines, comma); countRules(table) > countRules(rows) {
			rows = table
		}
	}
	if countRules(rows) == 0 && !slices.ContainsFunc(rows, func(r row) bool { return r.Name != r.Rule }) {
		return []HandIn{whole} // whose slip is then named
	}
	handIns := make([]HandIn, len(rows))
	for i, row := range rows {
		if handIns[i] = (HandIn{Entry: row.Entry, Place: fmt.Sprintf("%s:%d", place, row.line)}); len(rows) == 1 && isLabel(row) {
			handIns[i].Name = pupil
		}
	}
	return handIns
}

// isLabel reports whether a line's name is not a person's, as in "My rule: turn >= 20".
func isLabel(r row) bool { return r.Name == r.Rule || ruleHeading.MatchString(r.Name) }

func linesOf(text io.Reader) (lines []string, err error) {
	data, err := io.ReadAll(io.LimitReader(text, maxFileSize+1))
	switch head := string(data[:min(len(data), 5)]); {
	case err != nil:
		return nil, textfile.WithoutPath(err)
	case strings.HasPrefix(head, "PK\x03\x04"), head == "%PDF-", head == `{\rtf`, strings.HasPrefix(head, "\xd0\xcf\x11\xe0"):
		return nil, errors.New("this is a document or a zip file; save it as plain text or CSV, or unpack it")
	case len(data) > maxFileSize:
		return nil, fmt.Errorf("a file of rules may have %d MB, and this has more", maxFileSize>>20)
	}
	for reader := textfile.NewLines(strings.NewReader(string(data)), 4*maxFileSize); ; {
		line, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return lines, nil
		} else if err != nil {
			return nil, err
		}
		if strings.HasPrefix(line, "```") { // pasted from a chat
			line = ""
		}
		lines = append(lines, line)
	}
}

func isRule(text string) bool {
	_, err := ai.Parse(text)
	return err == nil
}

// unquote takes off what a shell's habits, a word processor or a spreadsheet put around a rule.
func unquote(rule string) string { return strings.Trim(strings.TrimSpace(rule), "\"'`“”‘’") }

func tellApart(handIns []HandIn) []HandIn {
	taken := map[string]bool{}
	for i := range handIns {
		name := handIns[i].Name
		for n := 2; taken[handIns[i].Name]; n++ {
			handIns[i].Name = fmt.Sprintf("%s (%d)", name, n)
		}
		taken[handIns[i].Name] = true
	}
	return handIns
}

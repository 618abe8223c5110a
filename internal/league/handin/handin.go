// Package handin reads a class's rules as teachers get them: a folder or zip of
// files, a form's table, or a list. docs/hand-ins.md states the rules that it
// goes by. It notes each choice that it makes, and stops where it would have to guess.
package handin

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"pig/ai"
	"pig/internal/textfile"
)

const (
	// MaxPupils is ten classes.
	MaxPupils = 300
	// maxText is a thousand of the longest rules.
	maxText = 1 << 20
	// maxArchive is for a zip or a workbook.
	maxArchive = 64 << 20
)

var errTooMany = fmt.Errorf("a league takes up to %d rules, and this has more", MaxPupils)

// HandIn is one pupil's rule, with where it was found.
type HandIn struct {
	Name, Rule string
	// Place is FILE or FILE:LINE.
	Place string
	// Err is why it cannot be ranked.
	Err error
}

// Options settle what the headings of a table leave open. Each column is a heading, or a number from 1.
type Options struct {
	// NameColumns are joined, as first and last names are.
	NameColumns []string
	RuleColumn  string
}

func (o Options) chooseColumns() bool { return len(o.NameColumns) > 0 || o.RuleColumn != "" }

// Class is what a folder or a file holds.
type Class struct {
	// HandIns have names that differ.
	HandIns []HandIn
	// Notes say how it was read, each starting with its place. They come with an error too.
	Notes []string
}

// reader gathers a Class.
type reader struct {
	Options
	Class
	readTable bool
}

// Read finds the hand-ins in a folder or a file.
func Read(path string, options Options) (Class, error) {
	r := reader{Options: options}
	return r.finish(path, r.readPath(path))
}

// ReadFrom finds the hand-ins in a file's content. place names it in messages.
func ReadFrom(place string, content io.Reader, options Options) (Class, error) {
	r := reader{Options: options}
	return r.finish(place, r.readFile(place, content))
}

func (r *reader) finish(place string, err error) (Class, error) {
	switch {
	case err != nil:
	case len(r.HandIns) == 0:
		err = errors.New("there are no rules here")
	case len(r.HandIns) > MaxPupils:
		err = errTooMany
	case r.chooseColumns() && !r.readTable:
		err = errors.New("--name-column and --rule-column are for a table, and this is none")
	default:
		r.tellApart()
		return r.Class, nil
	}
	return Class{Notes: r.Notes}, fmt.Errorf("%s: %w", textfile.Printable(place), textfile.WithoutPath(err))
}

func (r *reader) note(place, format string, args ...any) {
	r.Notes = append(r.Notes, textfile.Printable(place+": "+fmt.Sprintf(format, args...)))
}

func (r *reader) readPath(path string) error {
	if isFolder(path) {
		files, err := filesInFolder(path)
		if err != nil {
			return err
		}
		return r.readFolder(path, files)
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	return r.readFile(path, file)
}

func (r *reader) readFile(place string, content io.Reader) error {
	data, err := io.ReadAll(io.LimitReader(content, maxArchive+1))
	if err != nil {
		return err
	}
	if !bytes.HasPrefix(data, []byte(zipMark)) {
		lines, err := linesOf(data)
		if err != nil {
			return err
		}
		return r.readText(place, lines)
	}
	if len(data) > maxArchive {
		return fmt.Errorf("a zip or a workbook may have %d MB, and this has more; unpack it, or save it as CSV", maxArchive>>20)
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // nothing is unpacked, so any path is safe
		return fmt.Errorf("this zip or workbook is damaged: %w", err)
	}
	has := func(name string) bool {
		return slices.ContainsFunc(archive.File, func(file *zip.File) bool { return file.Name == name })
	}
	switch {
	case has("xl/workbook.xml"):
		return r.readWorkbook(place, data)
	case has("[Content_Types].xml"), has("mimetype"), has("Index/Document.iwa"):
		return errDocument
	default:
		return r.readFolder(place, filesInZip(archive))
	}
}

// readText takes text as one pupil's rule if it is one, else as a table if it has a table's shape, and else as a list.
func (r *reader) readText(place string, lines []string) error {
	whole, label := splitLabel(strings.Join(lines, "\n"))
	if isStrategy(whole) && (label == "" || isUsualLabel(label)) && !r.chooseColumns() {
		r.HandIns = append(r.HandIns, HandIn{Name: withoutExtension(filepath.Base(place)), Rule: whole, Place: place, Err: checkOwn(whole)})
		return nil
	}
	listed := parseList(lines)
	table, isTable := r.splitTable(lines, listed.strategies())
	if isTable {
		return r.takeTable(place, table)
	}
	return r.takeList(place, listed)
}

func withoutExtension(name string) string { return strings.TrimSuffix(name, filepath.Ext(name)) }

func isStrategy(text string) bool {
	_, err := ai.ParsePolicy(text)
	return err == nil
}

// checkOwn is for a rule that a pupil wrote.
func checkOwn(rule string) error { return explainGarbled(rule, ai.CheckHandIn(rule)) }

// explainGarbled puts the true cause in place of a slip that the file's encoding made.
func explainGarbled(rule string, slip error) error {
	if slip != nil && textfile.IsGarbled(ai.OneLine(rule)) {
		return errors.New("the rule has a sign that cannot be read; " + textfile.SaveAsUTF8)
	}
	return slip
}

// tellApart tidies the names, and numbers those that are equal.
func (r *reader) tellApart() {
	taken := map[string]bool{}
	for i := range r.HandIns {
		handIn := &r.HandIns[i]
		name := norm.NFC.String(strings.Join(strings.Fields(handIn.Name), " "))
		handIn.Name = name
		for n := 2; taken[handIn.Name]; n++ {
			handIn.Name = fmt.Sprintf("%s (%d)", name, n)
		}
		if handIn.Name != name {
			r.note(handIn.Place, "%q is there more than once, and is taken for another pupil: %s", name, handIn.Name)
		}
		taken[handIn.Name] = true
	}
}

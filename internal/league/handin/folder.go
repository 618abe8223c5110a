package handin

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"pig/ai"
	"pig/internal/textfile"
)

// readFolder takes each file or subfolder for one pupil, whatever it contains.
func (r *reader) readFolder(place string, files []file) error {
	if len(files) > maxFiles {
		return errTooManyFiles
	}
	var pupils [][]file
	pupilOf := map[string]int{}
	for _, f := range files {
		key := ownerOf(f).key
		if _, known := pupilOf[key]; !known {
			pupilOf[key], pupils = len(pupils), append(pupils, nil)
		}
		pupils[pupilOf[key]] = append(pupils[pupilOf[key]], f)
	}
	if len(pupils) > MaxPupils {
		return errTooMany
	}
	if len(pupils) == 1 && ownerOf(files[0]).platform == noPlatform {
		if isWrapper, err := r.readWrapped(place, files); isWrapper {
			return err
		}
	}
	for _, own := range pupils {
		r.HandIns = append(r.HandIns, r.readPupil(place, own))
	}
	return nil
}

// readWrapped reads the only entry of a folder or a zip in its place, if that is a table or a folder of several entries.
func (r *reader) readWrapped(place string, files []file) (isWrapper bool, err error) {
	only := files[0]
	inner := filepath.Join(place, only.path[0])
	if len(only.path) == 1 && only.open != nil && hasExtension(only.name(), ".csv", ".tsv", ".xlsx") {
		data, err := only.read(maxArchive)
		if err != nil {
			return true, err
		}
		r.note(place, "it holds only %s, which is read in its place", only.name())
		if hasExtension(only.name(), ".xlsx") {
			return true, r.readWorkbook(inner, data)
		}
		lines, err := linesOf(data)
		if err != nil {
			return true, err
		}
		return true, r.readText(inner, lines)
	}
	var within []file
	for _, f := range files {
		if len(f.path) > 1 {
			within = append(within, file{f.path[1:], f.open})
		}
	}
	if len(within) < 2 {
		return false, nil
	}
	r.note(place, "it holds only the folder %s, which is read in its place", only.path[0])
	return true, r.readFolder(inner, within)
}

func hasExtension(name string, extensions ...string) bool {
	return slices.Contains(extensions, strings.ToLower(filepath.Ext(name)))
}

// readPupil finds the one rule among all that a pupil handed in.
func (r *reader) readPupil(folder string, files []file) HandIn {
	who := ownerOf(files[0])
	name, latest := who.name, ""
	for _, f := range files {
		latest = max(latest, ownerOf(f).attempt)
	}
	var found []HandIn
	for _, f := range files {
		of := ownerOf(f)
		if f.open == nil || of.attempt != latest {
			continue
		}
		text, title, err := textOf(f)
		if of.isReceipt {
			name = cmp.Or(nameInReceipt(text), name)
			continue
		}
		if of.platform == canvas {
			name = cmp.Or(nameInTitle(title), name)
		}
		rule := r.withoutLabel(f.placeIn(folder), text)
		found = append(found, HandIn{Rule: rule, Place: f.placeIn(folder), Err: cmp.Or(err, checkOwn(rule))})
	}
	place := filepath.Join(folder, files[len(files)-1].path[0])
	if who.attempt != latest {
		r.note(place, "%s made more than one attempt, and the latest counts", name)
	}
	handIn := r.choose(place, found)
	handIn.Name, handIn.Place = name, cmp.Or(handIn.Place, place)
	if len(found) == 0 && who.platform == blackboard {
		handIn.Err = errors.New("there is only a receipt, which is no hand-in; save the pupil's rule as a file beside it")
	}
	return handIn
}

// choose gives the hand-in that a pupil's files come to: the one that is a rule, or else what is wrong.
func (r *reader) choose(place string, found []HandIn) HandIn {
	var rules, slips, others []HandIn
	for _, handIn := range found {
		isCopy := func(earlier HandIn) bool { return ai.OneLine(earlier.Rule) == ai.OneLine(handIn.Rule) }
		switch {
		case handIn.Err == nil && !slices.ContainsFunc(rules, isCopy):
			rules = append(rules, handIn)
		case handIn.Err != nil && mayBeTheRule(handIn):
			slips = append(slips, handIn)
		case handIn.Err != nil:
			others = append(others, handIn)
		}
	}
	switch meant := slices.Concat(rules, slips); {
	case len(meant) > 1:
		return HandIn{Err: fmt.Errorf("%s could each be the rule; keep only the one that counts", namesWithin(place, meant))}
	case len(meant) == 1:
		if len(others) > 0 {
			r.note(meant[0].Place, "this is taken for the rule, as there is none in %s", namesWithin(place, others))
		}
		return meant[0]
	case len(others) == 1:
		return others[0]
	case len(others) > 1:
		return HandIn{Err: fmt.Errorf("there is no rule as plain text in %s", namesWithin(place, others))}
	default:
		return HandIn{Err: errors.New("there is no file in this folder")}
	}
}

// mayBeTheRule tells a rule with a slip, or a document called one, from a pupil's remarks and pictures.
func mayBeTheRule(unread HandIn) bool {
	const longestSlip = 200
	if unread.Rule == "" {
		return errors.Is(unread.Err, errPupilsDocument) && readHeading(withoutExtension(filepath.Base(unread.Place))).isPlainRule
	}
	return isStrategy(unread.Rule) || len(unread.Rule) <= longestSlip && aTest().MatchString(unread.Rule)
}

// namesWithin gives each file's path within a pupil's folder, or else its name.
func namesWithin(folder string, handIns []HandIn) string {
	var names []string
	for _, handIn := range handIns {
		name, within := strings.CutPrefix(handIn.Place, folder+string(filepath.Separator))
		if !within {
			name = filepath.Base(name)
		}
		names = append(names, name)
	}
	return textfile.Printable(strings.Join(names, " and "))
}

var errPupilsDocument = errors.New("this is a document, a picture or an archive; save the rule as plain text")

// textOf gives a web page's title too.
func textOf(f file) (text, title string, err error) {
	data, err := f.read(maxText)
	if err != nil {
		return "", "", err
	}
	lines, err := linesOf(data)
	if errors.Is(err, errDocument) {
		return "", "", errPupilsDocument
	}
	text = strings.Join(lines, "\n")
	if err == nil && hasExtension(f.name(), ".html", ".htm") {
		return textOfPage(text)
	}
	return text, "", err
}

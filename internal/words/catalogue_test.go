package words

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/nicksnyder/go-i18n/v2/i18n"
)

var (
	quotedID = regexp.MustCompile("[\"'`]([a-z_]+(?:\\.[a-z0-9_]+)+)[\"'`]")
	// A call names a message even if its section is misspelt.
	calledID    = regexp.MustCompile(`(?:words\.New|\.Say|\bsay)\("([^"]*)"`)
	fileEndings = []string{".db", ".json", ".key", ".txt", ".csv", ".js", ".css", ".html", ".svg", ".png", ".log", ".lock", ".toml"}
)

// sources is the text of the program's Go, JavaScript and HTML, by path.
func sources(t *testing.T) map[string]string {
	t.Helper()
	project, texts := os.DirFS("../.."), map[string]string{}
	err := fs.WalkDir(project, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case slices.Contains([]string{"node_modules", "testdata", ".git", "dist", "dev"}, entry.Name()) && entry.IsDir():
			return fs.SkipDir
		case strings.HasSuffix(name, "_test.go") || !slices.Contains([]string{".go", ".js", ".html"}, path.Ext(name)):
			return nil
		}
		text, err := fs.ReadFile(project, name)
		texts[name] = regexp.MustCompile(`(?m)^\s*//.*$`).ReplaceAllString(string(text), "")
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return texts
}

func TestEveryMessageThatIsUsedExistsAndEveryOneIsUsed(t *testing.T) {
	known, sections, used := map[string]bool{}, map[string]bool{}, map[string]bool{}
	for _, message := range English.book().all() {
		section, _, _ := strings.Cut(message.ID, ".")
		known[message.ID], sections[section] = true, true
	}
	for name, text := range sources(t) {
		var ids []string
		for _, found := range quotedID.FindAllStringSubmatch(text, -1) {
			section, _, _ := strings.Cut(found[1], ".")
			if known[found[1]] || sections[section] && !slices.Contains(fileEndings, path.Ext(found[1])) {
				ids = append(ids, found[1])
			}
		}
		for _, found := range calledID.FindAllStringSubmatch(text, -1) {
			ids = append(ids, found[1])
		}
		for _, id := range ids {
			if !known[id] {
				t.Errorf("%s uses %s, which is not in the catalogue", name, id)
			}
			used[id] = true
		}
	}
	for id := range known {
		if !used[id] {
			t.Errorf("nothing uses %s", id)
		}
	}
}

var namedValue = regexp.MustCompile(`\{\{\.[A-Za-z_0-9]+\}\}`)

func valuesIn(text string) []string {
	return slices.Compact(slices.Sorted(slices.Values(namedValue.FindAllString(strings.ToLower(text), -1))))
}

// The page fills values in by itself, and knows nothing else of Go's templates.
func TestEveryLanguageHasEveryMessageWithItsValuesAndNothingElseInBraces(t *testing.T) {
	english := English.book().all()
	for _, l := range append(slices.Clone(Languages()), Pseudo) {
		for id := range english {
			if l.book().all()[id] == nil {
				t.Errorf("%s lacks %s", l.Tag(), id)
			}
		}
		for id, message := range l.book().all() {
			if english[id] == nil {
				t.Errorf("%s has %s, which English has not", l.Tag(), id)
			} else if fault := faultOf(message, english[id]); fault != "" {
				t.Errorf("%s in %s %s", id, l.Tag(), fault)
			}
		}
	}
}

func faultOf(message, english *i18n.Message) string {
	want := valuesIn(english.Other)
	if got := valuesIn(message.Other); message.Other == "" || !slices.Equal(got, want) {
		return fmt.Sprintf("has the values %v, want %v", got, want)
	}
	if isPlural(english) {
		want = append(want, "{{.count}}")
	} else if isPlural(message) && !slices.Contains(want, "{{.count}}") {
		return "has plural forms, but is given no count"
	}
	for _, text := range formsOf(message) {
		if slices.ContainsFunc(valuesIn(text), func(value string) bool { return !slices.Contains(want, value) }) {
			return "has a form with a value that it is not given"
		}
		if rest := namedValue.ReplaceAllString(text, ""); strings.Contains(rest, "{{") || strings.Contains(rest, "}}") {
			return "has something other than a value in braces"
		}
	}
	return ""
}

func TestTheKeysOfAScreenAreLettersThatDoNotClash(t *testing.T) {
	for _, l := range append(slices.Clone(Languages()), Pseudo) {
		for _, screen := range [][]string{
			{"keys.roll", "keys.hold", "keys.coach", "keys.hint", "keys.review", "keys.next_level", "keys.practice"},
			{"keys.roll", "keys.hold", "keys.coach", "keys.hint", "keys.scores"},
			{"keys.next_error", "keys.try_again"},
		} {
			taken := map[string]string{"R": "keys.roll", "H": "keys.hold"}
			for _, id := range screen {
				key := l.Say(id)
				if len(key) != 1 || key < "A" || key > "Z" {
					t.Errorf("%s in %s is %q, want one capital from A to Z", id, l.Tag(), key)
				} else if other := taken[key]; other != "" && other != id {
					t.Errorf("%s in %s is %s, which %s has", id, l.Tag(), key, other)
				}
				taken[key] = id
			}
		}
	}
}

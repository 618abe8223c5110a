package words

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	quotedID = regexp.MustCompile("[\"'`]([a-z_]+(?:\\.[a-z0-9_]+)+)[\"'`]")
	// A call names a message even if its section is misspelt.
	calledID    = regexp.MustCompile(`(?:words\.(?:Say|New)|\bsay)\("([^"]*)"`)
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
	for _, message := range catalogue().messages {
		if known[message.ID] {
			t.Errorf("%s is in the catalogue twice", message.ID)
		}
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

// The page fills values in by itself, and knows nothing else of Go's templates.
func TestMessagesHoldOnlyNamedValues(t *testing.T) {
	value := regexp.MustCompile(`\{\{\.[a-z_]+\}\}`)
	for _, message := range catalogue().messages {
		if message.Other == "" {
			t.Errorf("%s is empty", message.ID)
		}
		if rest := value.ReplaceAllString(message.One+message.Other, ""); strings.Contains(rest, "{{") || strings.Contains(rest, "}}") {
			t.Errorf("%s has something other than a value in braces", message.ID)
		}
	}
}

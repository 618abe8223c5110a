package web

import (
	"io/fs"
	"regexp"
	"strings"
	"testing"
)

func TestTheHTMLHasNoWordsOfItsOwn(t *testing.T) {
	actions := regexp.MustCompile(`(?s)\{\{.*?\}\}`)
	ownWords := regexp.MustCompile(`>[^<]*\pL{2}[^<]*|\b(alt|aria-label|placeholder|title)="[^"]+"`)
	for _, file := range must(fs.Glob(pageFiles, "page/*.html")) {
		if found := ownWords.FindAll(actions.ReplaceAll(must(pageFiles.ReadFile(file)), nil), -1); found != nil {
			t.Errorf("%s says %q, which belongs in the catalogue", file, found)
		}
	}
}

func TestAPageIsAskedForEachTimeAndItsFilesAreKept(t *testing.T) {
	s := newSite(t)
	for path, words := range map[string]string{"/": "Play the computer", "/g/": "Play the computer", "/g/K7M3P": "Are the dice fair?"} {
		page := s.expect(200, "GET "+path, "", "")
		if caching := page.header.Get("Cache-Control"); caching != "no-cache" || !strings.Contains(page.text, words) {
			t.Errorf("%s is %s, and reads %s", path, caching, page.text)
		}
		script := regexp.MustCompile(`src="(/page/\w+/\w+\.js)"`).FindStringSubmatch(page.text)[1]
		if caching := s.expect(200, "GET "+script, "", "").header.Get("Cache-Control"); !strings.Contains(caching, "immutable") {
			t.Errorf("%s is %s", script, caching)
		}
	}
}

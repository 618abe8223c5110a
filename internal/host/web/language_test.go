package web

import (
	"net/http"
	"strings"
	"testing"

	"pig/internal/words"
)

func TestEachBrowserGetsItsOwnLanguageAndProgramsGetEnglish(t *testing.T) {
	words.Use(words.Pseudo) // the hosting window's is nobody else's
	defer words.Use(words.English)
	s := newSite(t)
	for want, headers := range map[string][]string{
		"en": nil, "fr": {"Accept-Language", "nl, fr-BE;q=0.8"}, "de": {"Accept-Language", "fr", "Cookie", languageCookie + "=de"},
	} {
		page := s.expect(http.StatusOK, "GET /", "", "", headers...)
		if !strings.Contains(page.text, `<html lang="`+want+`">`) || !strings.Contains(page.text, words.Match(want).Say("language.label")) {
			t.Errorf("with %v the page is not in %s", headers, want)
		}
		if got := s.expect(http.StatusOK, "GET /api/words", "", "", headers...).get("language"); got != want {
			t.Errorf("with %v the words are in %s", headers, got)
		}
		refusal := s.expect(http.StatusBadRequest, "POST /api/games", "", `{"name":""}`, headers...)
		if got := refusal.get("error"); got != "A name is needed." {
			t.Errorf("with %v the error is %s", headers, got)
		}
	}
}

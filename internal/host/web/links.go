package web

import (
	"errors"
	"net/http"
	"net/url"
	"strings"
	"time"

	"pig/internal/host/class"
	"pig/internal/textfile"
)

// bareCode is a path of about a code's length, with any punctuation that a sentence put after it.
var bareCode = textfile.Pattern(`^/(?:G/)?([\pL\pN]{4,6})[\pP]*$`)

// followLinks leads HOST/CODE, and a game's link as it was typed or pasted, to the game's or class's own page.
// A code that fits neither goes to such a page too, which says why.
func (s *Server) followLinks(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		typed, isGamePage := codeIn(r)
		if typed == "" {
			next.ServeHTTP(w, r)
			return
		}
		page, code := gamePath, strings.TrimSuffix(typed, "/")
		if s.requestLimiter.allow(addressOf(r), time.Now()) { // unlike a static file, a search for a code is rate-limited
			page, code = s.resolveCode(code, isGamePage)
		}
		if isGamePage && page == gamePath && strings.EqualFold(code, strings.TrimSuffix(typed, "/")) {
			next.ServeHTTP(w, r)
			return
		}
		target := page + url.PathEscape(code)
		if r.URL.RawQuery != "" { // which may choose the language
			target += "?" + r.URL.RawQuery
		}
		http.Redirect(w, r, target, http.StatusFound)
	})
}

// codeIn is the code in a request for a game's page or a bare code, and otherwise empty.
func codeIn(r *http.Request) (typed string, isGamePage bool) {
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		return "", false
	}
	if typed, isGamePage := strings.CutPrefix(r.URL.Path, gamePath); isGamePage {
		return typed, true
	}
	if found := bareCode().FindStringSubmatch(r.URL.Path); found != nil {
		return found[1], false
	}
	return "", false
}

// resolveCode gives the page and exact code of the game or class that typed means. Releases up to 1.1.0 could give
// a game and a class the same code: while that class is in memory, only a /g/ link leads to the game.
func (s *Server) resolveCode(typed string, isGamePage bool) (page, code string) {
	if c := s.config.School.InMemory(strings.ToUpper(typed)); c != nil && !isGamePage {
		return pupilPath, c.ID()
	}
	if state, err := s.lobby.Look(typed, ""); err == nil {
		return gamePath, state.ID()
	}
	switch c, err := s.config.School.Find(typed); {
	case err == nil:
		return pupilPath, c.ID()
	case !isGamePage && !errors.Is(err, class.ErrUnknown):
		return pupilPath, typed
	default:
		return gamePath, typed
	}
}

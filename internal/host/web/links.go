package web

import (
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"time"
)

// bareCode is a path of about a code's length, with any punctuation that a sentence put after it.
var bareCode = regexp.MustCompile(`^/(?:G/)?([\pL\pN]{4,6})[\pP]*$`)

// followLinks leads HOST/CODE, and a game's link as it was typed or pasted, to the game's own page.
// A code that fits no game goes to that page too, which says why.
func (s *Server) followLinks(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		typed, isGamePage := strings.CutPrefix(r.URL.Path, gamePath)
		if !isGamePage {
			typed = ""
			if found := bareCode.FindStringSubmatch(r.URL.Path); found != nil {
				typed = found[1]
			}
		}
		if typed == "" || r.Method != http.MethodGet && r.Method != http.MethodHead {
			next.ServeHTTP(w, r)
			return
		}
		code := strings.TrimSuffix(typed, "/")
		if s.rates.allow(addressOf(r), time.Now()) { // a search among the codes is work, unlike a file
			if state, err := s.lobby.Look(typed, ""); err == nil {
				code = state.ID()
			}
		}
		if isGamePage && strings.EqualFold(code, strings.TrimSuffix(typed, "/")) {
			next.ServeHTTP(w, r)
			return
		}
		http.Redirect(w, r, gamePath+url.PathEscape(code), http.StatusFound)
	})
}

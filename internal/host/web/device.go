package web

import (
	"crypto/rand"
	"net/http"
	"time"
)

// A browser gets a random mark, by which its player's games are known for one
// person's in a ranking, and a flood of pupils for one phone's. It gives no right to anything.
const (
	markCookie = "pig_browser"
	markLasts  = 400 * 24 * time.Hour // the longest that browsers allow
)

func markBrowser(w http.ResponseWriter, r *http.Request) {
	mark := rand.Text()
	if cookie, err := r.Cookie(markCookie); err == nil {
		mark = cookie.Value
	}
	http.SetCookie(w, &http.Cookie{
		Name: markCookie, Value: mark, Path: "/", MaxAge: int(markLasts.Seconds()), HttpOnly: true, SameSite: http.SameSiteLaxMode,
	})
}

// deviceOf is a browser's mark. A program has none, and goes by its address.
func deviceOf(r *http.Request) string {
	if cookie, err := r.Cookie(markCookie); err == nil {
		return cookie.Value
	}
	return addressOf(r)
}

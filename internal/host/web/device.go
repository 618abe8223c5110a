package web

import (
	"crypto/rand"
	"net/http"
	"time"
)

// Each browser gets a random id in a cookie. Rankings use it to group one person's games, and
// a teacher to remove all the pupils who joined from one phone. It grants no rights.
const (
	deviceCookie    = "pig_browser"
	deviceCookieAge = 400 * 24 * time.Hour // the longest that browsers allow
)

func setDeviceCookie(w http.ResponseWriter, r *http.Request) {
	id := rand.Text()
	if cookie, err := r.Cookie(deviceCookie); err == nil {
		id = cookie.Value
	}
	http.SetCookie(w, &http.Cookie{
		Name: deviceCookie, Value: id, Path: "/", MaxAge: int(deviceCookieAge.Seconds()), HttpOnly: true, SameSite: http.SameSiteLaxMode,
	})
}

// deviceOf is a browser's device cookie. A program has none, so its address is used.
func deviceOf(r *http.Request) string {
	if cookie, err := r.Cookie(deviceCookie); err == nil {
		return cookie.Value
	}
	return addressOf(r)
}

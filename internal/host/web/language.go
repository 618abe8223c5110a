package web

import (
	"net/http"

	"pig/internal/words"
)

// languageCookie holds a browser's own choice. The page sets it.
const languageCookie = "pig_language"

// languageOf is the one asked for by name, or else chosen on the page, or else the browser's.
func languageOf(w http.ResponseWriter, r *http.Request) *words.Language {
	w.Header().Add("Vary", "Accept-Language, Cookie")
	chosen := ""
	if cookie, err := r.Cookie(languageCookie); err == nil {
		chosen = cookie.Value
	}
	return words.Match(r.URL.Query().Get("language"), chosen, r.Header.Get("Accept-Language"))
}

func listWords(w http.ResponseWriter, r *http.Request) error {
	setDeviceCookie(w, r) // a pupil's page asks for nothing else before it joins
	replyText(w, http.StatusOK, languageOf(w, r).JSON())
	return nil
}

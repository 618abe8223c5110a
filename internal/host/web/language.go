package web

import (
	"net/http"

	"pig/internal/words"
)

// languageCookie holds a browser's own choice. The page's list of languages reads it.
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

// pageLanguage keeps one that is named in a page's address as the browser's choice. An empty name ends that choice.
// The cookie is set here because one that a script sets may miss the very next request.
func pageLanguage(w http.ResponseWriter, r *http.Request) *words.Language {
	const aYear = 365 * 24 * 60 * 60
	query := r.URL.Query()
	if !query.Has("language") {
		return languageOf(w, r)
	}
	language := words.Match(query.Get("language"), r.Header.Get("Accept-Language"))
	cookie := &http.Cookie{Name: languageCookie, Value: language.Tag(), Path: "/", MaxAge: aYear, SameSite: http.SameSiteLaxMode}
	if query.Get("language") == "" {
		cookie.MaxAge = -1
	}
	http.SetCookie(w, cookie)
	return language
}

func listWords(w http.ResponseWriter, r *http.Request) error {
	setDeviceCookie(w, r) // a pupil's page asks for nothing else before it joins
	replyText(w, http.StatusOK, languageOf(w, r).JSON())
	return nil
}
